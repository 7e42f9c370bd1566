//! What can be wrong with a table.

use std::io;

use spirale_text::error::{Action, Error};
use spirale_text::input::DecodeError;
use spirale_text::lang::{Phrase, Text};
use spirale_text::{phrase, refusals};

refusals! {
    pub enum TableError {
        TooLarge { name: Phrase } =>
            cause("{name} is larger than 1 GiB, the limit for a table",
                  "표는 1 GiB까지인데 {name}[은] 그보다 큽니다"),
            fix("split it into smaller tables", "더 작은 표로 나누세요");
        NotText =>
            cause("the input is not text", "입력이 텍스트가 아닙니다"),
            fix("save it as CSV; if it is UTF-16, give --encoding utf-16le or utf-16be",
                "CSV로 저장하세요. UTF-16이라면 --encoding에 utf-16le나 utf-16be를 주세요");
        Spreadsheet =>
            cause("the input is a spreadsheet or an archive, not text",
                  "입력이 텍스트가 아니라 스프레드시트나 압축 파일입니다"),
            fix("save the sheet as CSV", "시트를 CSV로 저장하세요");
        UnknownEncoding { name: String } =>
            cause("{name} is not an encoding", "그런 인코딩은 없습니다: {name}"),
            fix("use utf-8, utf-16, cp949, windows-1252 or another web name",
                "utf-8, utf-16, cp949, windows-1252처럼 웹에서 쓰는 이름을 적으세요");
        Undecodable { line: u64, encoding: String } =>
            cause("line {line} is not valid {encoding}",
                  "{line}번째 줄을 {encoding}[으로] 읽을 수 없습니다"),
            fix("name the file's encoding, such as --encoding windows-1252, or save it as UTF-8",
                "--encoding windows-1252처럼 인코딩을 알려 주거나, UTF-8로 다시 저장하세요");
        UnknownDelimiter { name: String } =>
            cause("{name} is not a delimiter", "{name}[은] 구분자로 쓸 수 없습니다"),
            fix("use comma, semicolon, tab, space, none or one ASCII character",
                "comma, semicolon, tab, space, none 중 하나나 ASCII 문자 하나를 적으세요");
        TwoDelimiters =>
            cause("both commas and semicolons split every line evenly",
                  "쉼표로 나누어도, 세미콜론으로 나누어도 표가 됩니다"),
            fix("give --delimiter comma or --delimiter semicolon",
                "--delimiter comma나 --delimiter semicolon으로 골라 주세요");
        PaddedTitle { line: usize } =>
            cause("line {line} looks like a title, since only its first value is filled",
                  "{line}번째 줄은 첫 칸만 채워져 있어 제목 같습니다"),
            fix("delete it or skip it with --header; if it is a row of the table, give --delimiter",
                "그 줄을 지우거나 --header로 건너뛰세요. 표의 한 행이 맞다면 --delimiter를 주세요");
        UnclosedQuote { line: u64 } =>
            cause("line {line} opens a quote that is never closed",
                  "{line}번째 줄에서 연 따옴표를 닫지 않았습니다"),
            fix("close it; inside quotes, write a quote as \"\"",
                "따옴표를 닫으세요. 따옴표 안의 따옴표는 \"\"로 적습니다");
        InvalidJson { line: usize, column: usize, detail: String } =>
            cause("the JSON is not valid: {detail}",
                  "JSON 문법에 맞지 않습니다({line}번째 줄 {column}번째 글자)"),
            fix("if the input is not JSON, give its --delimiter",
                "JSON이 아니라면 --delimiter로 구분자를 알려 주세요");
        NestedJson =>
            cause("a value is an object or an array", "값 자리에 객체나 배열이 있습니다"),
            fix("give an array of rows, each an array of numbers or strings",
                "수나 문자열의 배열을 행으로 하는 2차원 배열을 주세요");
        OutsideTriangle { value: String } =>
            cause("{value} is outside the triangle", "{value}[은] 삼각형 밖에 있습니다"),
            fix("row N of a triangle has N values", "삼각형의 N번째 행에는 값이 N개 들어갑니다");
        ShortTriangleRow { line: u64, values: Phrase, row: usize } =>
            cause("line {line} has {values}, and row {row} of a triangle needs {row}",
                  "삼각형의 {row}번째 행에는 값이 {row}개 필요한데, {line}번째 줄에는 \
                   {values}입니다"),
            fix("write an empty value as \"\"", "빈 값은 \"\"로 적으세요");
        NotADiamond { line: u64, values: Phrase, rows: usize, due: usize } =>
            cause("line {line} has {values}, and that row of a diamond of {rows} rows has {due}",
                  "{rows}행짜리 마름모의 이 행에는 값이 {due}개 들어가는데, {line}번째 줄에는 \
                   {values}입니다"),
            fix("give the rows 1, 3, 5, … and back to 1 values, and leave other places empty",
                "행마다 값을 1, 3, 5, …개로 늘렸다가 다시 1개까지 줄이고, 나머지 자리는 비워 \
                 두세요");
        EvenDiamond { rows: usize } =>
            cause("the table has {rows} rows, and a diamond has an odd number",
                  "마름모의 행은 홀수 개여야 하는데 {rows}개입니다"),
            fix("add or remove a row; --header skips the first",
                "행을 하나 더하거나 빼세요. 첫 행을 건너뛰려면 --header를 붙이세요");
        TooManyValues { room: u128, value: String } =>
            cause("too many values: the size holds {room}, and {value} is one more",
                  "값이 너무 많습니다. {room}칸이 다 찼는데 {value}[이] 더 있습니다"),
            fix("give a larger --size, or leave it out to fit the list; --header skips a first row",
                "--size를 키우거나 빼세요. 첫 행을 건너뛰려면 --header를 붙이세요");
        Ragged { line: u64, values: Phrase, first_line: u64, cols: usize, if_title: Phrase } =>
            cause("line {line} has {values}, but line {first_line} has {cols}",
                  "{first_line}번째 줄에는 값이 {cols}개인데 {line}번째 줄에는 {values}입니다"),
            fix("{if_title}give every row as many values, quote a value that holds the delimiter, \
                 or give --delimiter",
                "{if_title}행마다 값의 수를 맞추거나, 구분자가 든 값을 따옴표로 감싸거나, \
                 --delimiter를 주세요");
        Empty =>
            cause("the input has no values", "입력에 값이 하나도 없습니다"),
            fix("give a file, or pipe a table in", "파일을 주거나, 표를 파이프로 넘기세요");
        TooWide { cells: u128, width: usize } =>
            cause("aligning {cells} cells to a value {width} columns wide would write over 100 GB",
                  "{cells}칸을 폭 {width}에 맞추면 출력이 100 GB를 넘습니다"),
            fix("use --format csv or plain, or add --force",
                "--format을 csv나 plain으로 바꾸거나 --force를 붙이세요");
    }
}

pub fn count_of(values: usize) -> Phrase {
    let plural = if values == 1 { "" } else { "s" };
    phrase!("{values} value{plural}", "{values}개")
}

/// A table can be given its encoding, so the way out is another than for other input.
pub fn read_error(error: io::Error) -> Error {
    let error = Error::io(Action::Read, Text("the input", "입력"), error);
    match error.refusal() {
        Some(DecodeError::Malformed { line, encoding }) => {
            TableError::Undecodable { line: *line, encoding: encoding.clone() }.into()
        }
        None => error,
    }
}
