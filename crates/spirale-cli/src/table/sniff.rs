//! Guesses what separates the values, and says so when the text allows two readings.

use spirale_text::error::Result;
use spirale_text::lang::Text;
use spirale_text::quoted;

use super::builder::Expected;
use super::errors::TableError;
use super::number::{is_decimal_comma, is_grouped, is_number, is_well_formed};

#[derive(Clone, Copy, PartialEq)]
pub enum Delimiter {
    Byte(u8),
    Spaces,
}

const NAMES: [(&str, char); 3] = [("tab", '\t'), ("semicolon", ';'), ("comma", ',')];

impl Delimiter {
    /// No UTF-8 has this byte, so each line is one value.
    const NONE: Self = Self::Byte(0xfe);

    pub fn named(name: &str) -> Result<Self> {
        match (NAMES.iter().find(|(known, _)| *known == name), name.as_bytes()) {
            (Some(&(_, delimiter)), _) => Ok(Self::Byte(delimiter as u8)),
            (_, b"\\t") => Ok(Self::Byte(b'\t')),
            (_, b"space" | b" ") => Ok(Self::Spaces),
            (_, b"none") => Ok(Self::NONE),
            (_, &[byte]) if !b"\"\r\n".contains(&byte) => Ok(Self::Byte(byte)),
            _ => Err(TableError::UnknownDelimiter { name: quoted(name) }.into()),
        }
    }
}

pub struct Guess {
    pub delimiter: Delimiter,
    /// Excel's `sep=;` stands first.
    pub has_sep_line: bool,
    /// A space follows every delimiter, as in `1, 2, 3`.
    pub is_typed: bool,
    /// Which reading was taken, where another fits too.
    pub doubt: Option<Text>,
}

impl Guess {
    fn certain(delimiter: Delimiter) -> Self {
        Self { delimiter, has_sep_line: false, is_typed: false, doubt: None }
    }
}

/// A row's line, and its text with each quoted value replaced by one NUL.
struct Row {
    line: usize,
    text: String,
}

impl Row {
    fn words(&self) -> impl Iterator<Item = &str> {
        self.text.split(' ').filter(|word| !word.is_empty())
    }
}

pub fn guess(
    sample: &str,
    is_whole: bool,
    given: Option<Delimiter>,
    expected: Expected,
    header: bool,
) -> Result<Guess> {
    if let [b's', b'e', b'p', b'=', byte, b'\r' | b'\n', ..] = sample.as_bytes() {
        let delimiter = given.unwrap_or(Delimiter::Byte(*byte));
        return Ok(Guess { has_sep_line: true, ..Guess::certain(delimiter) });
    }
    if let Some(delimiter) = given {
        return Ok(Guess::certain(delimiter));
    }
    let mut rows = rows_of(sample);
    if !is_whole && rows.len() > 1 {
        rows.pop();
    }
    let rows = rows.get(header.into()..).unwrap_or_default();
    let delimiter = match best_delimiter(rows)? {
        Some(delimiter) => {
            if expected != Expected::Triangle && !header {
                refuse_padded_title(rows, delimiter)?;
            }
            Delimiter::Byte(delimiter as u8)
        }
        None if matches!(expected, Expected::List { .. }) && !list_has_columns(rows) => {
            Delimiter::NONE
        }
        None => Delimiter::Spaces,
    };
    let is_typed =
        matches!(delimiter, Delimiter::Byte(byte @ (b',' | b';')) if is_typed(rows, byte));
    Ok(Guess { is_typed, doubt: doubt(rows, delimiter), ..Guess::certain(delimiter) })
}

/// Whether the sample ends inside the first value that counts, and so shows no delimiter.
pub fn needs_more(sample: &str, header: bool) -> bool {
    match rows_of(sample).get(header.into()..).unwrap_or_default() {
        [] => true,
        [row] => !row.text.contains([',', ';', '\t']) && !is_spaced_numbers(row),
        _ => false,
    }
}

fn doubt(rows: &[Row], taken: Delimiter) -> Option<Text> {
    let is_lone_number = |row: &Row| row.text.contains(',') && is_well_formed(row.text.trim());
    let has_decimal_comma = |row: &Row| row.words().any(is_decimal_comma);
    match taken {
        Delimiter::Byte(b',') if rows.len() > 1 && rows.iter().all(is_lone_number) => Some(Text(
            "took the commas as delimiters; if each line is one number, give --delimiter none",
            "쉼표를 구분자로 읽었습니다. 한 줄이 수 하나라면 --delimiter none을 주세요",
        )),
        Delimiter::Byte(b',') if rows.iter().all(is_spaced_numbers) => Some(Text(
            "took the commas as delimiters; if the spaces are, give --delimiter space",
            "쉼표를 구분자로 읽었습니다. 공백이 구분자라면 --delimiter space를 주세요",
        )),
        Delimiter::Spaces if is_even(rows, ',') && rows.iter().any(has_decimal_comma) => {
            Some(Text(
                "took the spaces as delimiters; if the commas are, give --delimiter comma",
                "공백을 구분자로 읽었습니다. 쉼표가 구분자라면 --delimiter comma를 주세요",
            ))
        }
        _ => None,
    }
}

fn is_typed(rows: &[Row], delimiter: u8) -> bool {
    let later = rows.iter().flat_map(|row| row.text.split(char::from(delimiter)).skip(1));
    let mut filled = later.filter(|value| !value.is_empty()).peekable();
    filled.peek().is_some() && filled.all(|value| value.starts_with(' '))
}

fn rows_of(sample: &str) -> Vec<Row> {
    let mut rows = vec![Row { line: 1, text: String::new() }];
    let (mut line, mut in_quotes, mut previous) = (1, false, '\n');
    for c in sample.chars() {
        line += usize::from(c == '\n');
        let row = rows.last_mut().expect("there is always a row");
        match c {
            '"' if in_quotes => in_quotes = false,
            _ if in_quotes => {}
            '"' if previous == '"' && row.text.ends_with('\0') => in_quotes = true,
            '"' if "\n\r\t;, ".contains(previous) => {
                in_quotes = true;
                row.text.push('\0');
            }
            '\n' | '\r' => rows.push(Row { line, text: String::new() }),
            _ => row.text.push(c),
        }
        previous = c;
    }
    rows.retain(|row| !row.text.trim().is_empty());
    rows
}

fn all_numbers<'a>(mut values: impl Iterator<Item = &'a str>) -> bool {
    values.all(|value| {
        is_number(value.as_bytes()) && !value.starts_with(',') && !value.ends_with(',')
    })
}

fn is_spaced_numbers(row: &Row) -> bool {
    row.words().count() > 1 && row.words().all(is_well_formed)
}

fn counts_of(rows: &[Row], delimiter: char) -> impl Iterator<Item = usize> {
    rows.iter().map(move |row| row.text.matches(delimiter).count())
}

fn is_even(rows: &[Row], delimiter: char) -> bool {
    let mut counts = counts_of(rows, delimiter);
    counts.next().is_some_and(|first| first > 0 && counts.all(|count| count == first))
}

fn best_delimiter(rows: &[Row]) -> Result<Option<char>> {
    // `1,000 2,000` is two numbers with a space between, and `1 500,2 500` two with a comma.
    let groups_by_spaces = |row: &Row| row.text.split(',').all(|value| is_grouped(value, ' '));
    if rows.iter().all(is_spaced_numbers)
        && !(is_even(rows, ',') && rows.iter().all(groups_by_spaces))
    {
        return Ok(None);
    }
    let words = |row: &Row| row.words().count();
    let even: Vec<char> = NAMES
        .iter()
        .map(|&(_, delimiter)| delimiter)
        .filter(|&delimiter| is_even(rows, delimiter))
        .collect();
    let decimal_commas = || {
        rows.iter().all(|row| all_numbers(row.text.split(';').filter(|value| value.contains(','))))
    };
    match even[..] {
        [';', ','] if !decimal_commas() => Err(TableError::TwoDelimiters.into()),
        [first, ..] => Ok(Some(first)),
        // The table is uneven. The delimiter on most lines lets the reader name the odd one.
        [] => {
            let lines_with =
                |delimiter| counts_of(rows, delimiter).filter(|&count| count > 0).count();
            let best = NAMES
                .iter()
                .rev()
                .map(|&(_, delimiter)| delimiter)
                .max_by_key(|&delimiter| lines_with(delimiter));
            let spaced_evenly =
                rows.iter().all(|row| words(row) > 1 && words(row) == words(&rows[0]));
            Ok(best.filter(|&best| {
                lines_with(best) > 0 && !(spaced_evenly && 2 * lines_with(best) < rows.len())
            }))
        }
    }
}

/// A list has one value a line, such as `New York`, unless it is one line, numbers, or aligned.
fn list_has_columns(rows: &[Row]) -> bool {
    let words = |row: &Row| row.text.split_whitespace().count();
    let is_aligned =
        rows.iter().any(|row| row.text.starts_with(' ') || row.text.trim_end().contains("  "))
            && rows.iter().all(|row| words(row) == words(&rows[0]));
    rows.len() == 1 || is_aligned || rows.iter().all(|row| all_numbers(row.text.split_whitespace()))
}

/// A spreadsheet pads a title with delimiters, so that it has as many values as a row.
fn refuse_padded_title(rows: &[Row], delimiter: char) -> Result {
    let values = |row: &Row| row.text.split(delimiter).map(str::to_owned).collect::<Vec<_>>();
    let mut filled = rows.iter().filter(|row| !row.text.trim_matches(delimiter).is_empty());
    let (Some(first), Some(second)) = (filled.next(), filled.next()) else { return Ok(()) };
    let (title, below) = (values(first), values(second));
    let stands_alone = title.len() > 1
        && title[1..].iter().all(String::is_empty)
        && !is_number(title[0].as_bytes());
    let is_set_apart = title.len() > 2
        || second.line > first.line + 1
        || all_numbers(below.iter().map(String::as_str));
    if stands_alone && is_set_apart && !below.iter().any(String::is_empty) {
        return Err(TableError::PaddedTitle { line: first.line }.into());
    }
    Ok(())
}
