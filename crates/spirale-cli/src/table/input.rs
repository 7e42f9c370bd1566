//! From a file or standard input to a table: its encoding, its layout, and its reader.

use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;

use clap::Args;
use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};
use spirale_text::error::{Action, Error, Result};
use spirale_text::input::{Decoded, encoding_name, guess_encoding};
use spirale_text::lang::{Phrase, Text};
use spirale_text::{phrase, quoted, quoted_path};

use super::blank::BlankLines;
use super::builder::{Builder, Expected, Table};
use super::errors::{TableError, read_error};
use super::sniff::{self, Delimiter};
use super::{delimited, json, spaced, typed};
use crate::locale::{either, lang};
use crate::stderr::note;

const LARGEST_INPUT: u64 = 1 << 30;
/// The layout is guessed from this much text, or from more if the first value is longer.
const SAMPLE: u64 = 64 << 10;

#[derive(Args)]
pub struct TableInput {
    #[arg(help = either(
        "CSV, TSV, columns aligned with spaces, or JSON [default: standard input]",
        "CSV, TSV, 공백으로 줄을 맞춘 표, 또는 JSON [기본값: 표준 입력]",
    ))]
    file: Option<PathBuf>,
    #[arg(long, help = either("Skip the first row", "첫 행 건너뛰기"))]
    header: bool,
    #[arg(long, help = either(
        "Between values: comma, semicolon, tab, space, none or one character [default: guessed]",
        "값 사이의 구분자: comma, semicolon, tab, space, none 또는 문자 하나 [기본값: 자동]",
    ))]
    delimiter: Option<String>,
    #[arg(long, help = either(
        "Such as utf-8, utf-16, cp949 or windows-1252 [default: guessed]",
        "utf-8, utf-16, cp949, windows-1252 같은 인코딩 [기본값: 자동]",
    ))]
    encoding: Option<String>,
    #[arg(long, help = either(
        "Neither add nor remove the ' that keeps a spreadsheet from running a value",
        "스프레드시트가 값을 수식으로 실행하지 않게 막는 '를 붙이지도 떼지도 않기",
    ))]
    pub raw: bool,
}

impl TableInput {
    pub fn read(&self, expected: Expected) -> Result<Table> {
        let delimiter = self.delimiter.as_deref().map(Delimiter::named).transpose()?;
        let given = self.encoding.as_deref().map(encoding_named).transpose()?;
        let bytes = self.bytes()?;
        let encoding = choose_encoding(&bytes, given)?;
        let table = self.read_as(&bytes, encoding, delimiter, expected)?;
        if given.is_none() && ![UTF_8, UTF_16LE, UTF_16BE].contains(&encoding) {
            let name = encoding_name(encoding);
            note(phrase!(
                "guessed that the encoding is {name}; if the text looks wrong, give --encoding",
                "인코딩을 {name}[으로] 짐작해 읽었습니다. 글자가 깨졌다면 --encoding을 주세요"
            ));
        }
        Ok(table)
    }

    /// The start of the text, and whether that is all of it.
    fn sample(&self, mut text: impl Read) -> Result<(String, bool)> {
        let (mut bytes, mut wanted) = (Vec::new(), SAMPLE);
        loop {
            let read = text.by_ref().take(wanted).read_to_end(&mut bytes).map_err(read_error)?;
            let (sample, is_whole) = (String::from_utf8_lossy(&bytes), (read as u64) < wanted);
            if is_whole || sample.contains('\0') || !sniff::needs_more(&sample, self.header) {
                return Ok((sample.into(), is_whole));
            }
            wanted *= 2;
        }
    }

    fn read_as(
        &self,
        bytes: &[u8],
        encoding: &'static Encoding,
        delimiter: Option<Delimiter>,
        expected: Expected,
    ) -> Result<Table> {
        let text = || Decoded::new(bytes, encoding);
        let (sample, is_whole) = self.sample(text())?;
        if sample.contains('\0') {
            return Err(TableError::NotText.into());
        }

        let mut builder = Builder::new(expected, self.header);
        if delimiter.is_none() && json::begins(&sample) {
            return json::read(&whole_text(bytes, encoding)?, builder);
        }
        builder.removes_guards = !self.raw;
        let guess = sniff::guess(&sample, is_whole, delimiter, expected, self.header)?;
        builder.rows_to_skip += usize::from(guess.has_sep_line);
        builder.blank_lines = Some(BlankLines::default());
        guess.doubt.into_iter().for_each(note);
        match guess.delimiter {
            Delimiter::Spaces => spaced::read(text(), builder),
            Delimiter::Byte(byte) if guess.is_typed => {
                let table = delimited::read(typed::Unspaced::new(text(), byte), byte, builder)?;
                note(Text(
                    "dropped the spaces that follow every delimiter; --delimiter keeps them",
                    "구분자마다 뒤에 붙은 공백을 뺐습니다. 그대로 두려면 --delimiter를 주세요",
                ));
                Ok(table)
            }
            Delimiter::Byte(byte) => delimited::read(text(), byte, builder),
        }
    }

    fn bytes(&self) -> Result<Vec<u8>> {
        let path = self.file.as_deref().filter(|path| path.as_os_str() != "-");
        let name = path
            .map_or(Phrase::of(Text("the input", "입력")), |path| Phrase::of(quoted_path(path)));
        let failed = |error| Error::io(Action::Read, &name, error);
        let too_large = || Error::from(TableError::TooLarge { name: name.clone() });
        let mut bytes = Vec::new();
        let source: Box<dyn Read> = match path {
            Some(path) => {
                let file = File::open(path).map_err(failed)?;
                match file.metadata().map_err(failed)?.len() {
                    len @ ..=LARGEST_INPUT => bytes.reserve_exact(len as usize + 1),
                    _ => return Err(too_large()),
                }
                Box::new(file)
            }
            None => Box::new(io::stdin()),
        };
        source.take(LARGEST_INPUT + 1).read_to_end(&mut bytes).map_err(failed)?;
        if bytes.len() as u64 > LARGEST_INPUT { Err(too_large()) } else { Ok(bytes) }
    }
}

fn encoding_named(name: &str) -> Result<&'static Encoding> {
    let label = name.to_lowercase().replace("utf16", "utf-16").replace("-sig", "");
    let korean = ["cp949", "ms949", "uhc"].contains(&label.as_str()).then_some(EUC_KR);
    korean
        .or_else(|| Encoding::for_label_no_replacement(label.as_bytes()))
        .ok_or_else(|| TableError::UnknownEncoding { name: quoted(name) }.into())
}

fn choose_encoding(bytes: &[u8], given: Option<&'static Encoding>) -> Result<&'static Encoding> {
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err(TableError::Spreadsheet.into());
    }
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    Ok(marked.or(given).unwrap_or_else(|| guess_encoding(bytes, lang())))
}

fn whole_text<'a>(
    bytes: &'a [u8],
    encoding: &'static Encoding,
) -> Result<std::borrow::Cow<'a, str>> {
    io::copy(&mut Decoded::new(bytes, encoding), &mut io::sink()).map_err(read_error)?;
    Ok(encoding.decode_with_bom_removal(bytes).0)
}
