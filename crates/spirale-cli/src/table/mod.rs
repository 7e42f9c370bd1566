//! Users' tables. Values are text, and pass through unchanged.

mod builder;
mod delimited;
mod formula;
mod json;
mod sniff;
mod spaced;
mod typed;
mod values;
mod write;

use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;

use clap::Args;
use encoding_rs::{EUC_KR, Encoding, UTF_8};
use spirale_tutor::input::{Decoded, guess_encoding};

use crate::error::{Action, Error, Result, quoted, quoted_path, refusal, refuse};
use crate::stderr::note;
use builder::Builder;
pub use builder::{Expected, Table};
use sniff::Delimiter;
pub use write::TableWriter;

const LARGEST_INPUT: u64 = 1 << 30;
/// The layout is guessed from this much text.
const SAMPLE: u64 = 64 << 10;

#[derive(Args)]
pub struct TableInput {
    /// CSV, TSV, columns aligned with spaces, or JSON [default: standard input]
    file: Option<PathBuf>,
    /// Skip the first row
    #[arg(long)]
    header: bool,
    /// Between values: comma, semicolon, tab, space, none or one character [default: guessed]
    #[arg(long)]
    delimiter: Option<String>,
    /// Such as utf-8, utf-16, cp949 or windows-1252 [default: guessed]
    #[arg(long)]
    encoding: Option<String>,
    /// Neither add nor remove the ' that keeps a spreadsheet from running a value
    #[arg(long)]
    pub raw: bool,
}

impl TableInput {
    pub fn read(&self, expected: Expected) -> Result<Table> {
        let delimiter = self.delimiter.as_deref().map(Delimiter::named).transpose()?;
        let encoding = self.encoding.as_deref().map(encoding_named).transpose()?;
        let bytes = self.bytes()?;
        let encoding = choose_encoding(&bytes, encoding)?;
        let text = || Decoded::new(&bytes[..], encoding);
        let mut sample = Vec::new();
        text().take(SAMPLE).read_to_end(&mut sample).map_err(decoding_error)?;
        let is_whole = (sample.len() as u64) < SAMPLE;
        let sample = String::from_utf8_lossy(&sample);
        if sample.contains('\0') {
            refuse!("the input is not text"; "save it as CSV; if it is UTF-16, give --encoding utf-16le or utf-16be");
        }

        let mut builder = Builder::new(expected, self.header);
        if delimiter.is_none() && json::begins(&sample) {
            return json::read(&whole_text(&bytes, encoding)?, builder);
        }
        builder.removes_guards = !self.raw;
        let guess = sniff::guess(&sample, is_whole, delimiter, expected, self.header)?;
        builder.rows_to_skip += usize::from(guess.has_sep_line);
        match guess.delimiter {
            Delimiter::Spaces => spaced::read(text(), builder),
            Delimiter::Byte(byte) if guess.is_typed => {
                let table = delimited::read(typed::Unspaced::new(text(), byte), byte, builder)?;
                note("dropped the spaces that follow every delimiter; --delimiter keeps them");
                Ok(table)
            }
            Delimiter::Byte(byte) => delimited::read(text(), byte, builder),
        }
    }

    fn bytes(&self) -> Result<Vec<u8>> {
        let path = self.file.as_deref().filter(|path| path.as_os_str() != "-");
        let name = path.map_or("the input".into(), quoted_path);
        let failed = |error| Error::io(Action::Read, &name, error);
        let too_large = || refusal!("{name} is larger than 1 GiB, the limit for a table"; "split it into smaller tables");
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
        .ok_or_else(|| refusal!("{} is not an encoding", quoted(name); "use utf-8, utf-16, cp949, windows-1252 or another web name"))
}

fn choose_encoding(bytes: &[u8], given: Option<&'static Encoding>) -> Result<&'static Encoding> {
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        refuse!("the input is a spreadsheet or an archive, not text"; "save the sheet as CSV");
    }
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    // Where no guess fits, reading it as UTF-8 finds the line to name.
    Ok(marked.or(given).or_else(|| guess_encoding(bytes)).unwrap_or(UTF_8))
}

fn whole_text<'a>(
    bytes: &'a [u8],
    encoding: &'static Encoding,
) -> Result<std::borrow::Cow<'a, str>> {
    io::copy(&mut Decoded::new(bytes, encoding), &mut io::sink()).map_err(decoding_error)?;
    Ok(encoding.decode_with_bom_removal(bytes).0)
}

fn decoding_error(error: impl std::fmt::Display) -> Error {
    let error = error.to_string();
    let error = error.lines().next().unwrap_or_default();
    refusal!("{error}"; "name the file's encoding, such as --encoding windows-1252, or save it as UTF-8")
}

/// `12`, `-0.5`, `1e3`, `1,000` or `1,5`.
fn is_number(value: &[u8]) -> bool {
    let unsigned =
        |text: &[u8]| text.len() - usize::from(matches!(text.first(), Some(b'-' | b'+')));
    let mut parts = value
        .splitn(2, |&byte| byte == b'e' || byte == b'E')
        .map(|part| &part[part.len() - unsigned(part)..]);
    let digits_and = |part: &[u8], others: &[u8]| {
        part.iter().any(u8::is_ascii_digit)
            && part.iter().all(|byte| byte.is_ascii_digit() || others.contains(byte))
    };
    parts.next().is_some_and(|mantissa| digits_and(mantissa, b".,"))
        && parts.all(|exponent| digits_and(exponent, b""))
}
