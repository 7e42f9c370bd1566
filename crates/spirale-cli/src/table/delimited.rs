//! CSV and its kin.

use std::io::{self, Read};

use spirale_text::error::{Error, Result};

use super::builder::{Builder, Table};
use super::errors::{TableError, read_error};

/// No UTF-8 has this byte. It follows the text, and ends up inside a value if a quote is open.
const END: u8 = 0xff;

pub fn read(text: impl Read, delimiter: u8, mut builder: Builder) -> Result<Table> {
    let text =
        Remembered { source: text.chain(&[b'\n', END, b'\n'][..]), bytes: Vec::new(), taken: 0 };
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text);
    let mut record = csv::ByteRecord::new();
    loop {
        let before = reader.position().clone();
        if !reader.read_byte_record(&mut record).map_err(csv_error)? || record.as_slice() == [END] {
            return builder.finish();
        }
        let len = reader.position().byte() - before.byte();
        let spelled = reader.get_mut().take_next(len as usize);
        let blank_lines =
            spelled.iter().take_while(|byte| b"\r\n".contains(byte)).filter(|&&byte| byte == b'\n');
        let line = before.line() + blank_lines.count() as u64;
        if record.as_slice().ends_with(&[END, b'\n']) {
            return Err(TableError::UnclosedQuote { line }.into());
        }
        if !spelled.iter().all(|&byte| byte == delimiter || byte.is_ascii_whitespace()) {
            record
                .iter()
                .try_for_each(|value| builder.value(value))
                .map_err(|error| error.on_line(line))?;
            builder.end_row(line)?;
        } else if record.len() > 1 {
            builder.skip_empty_row(line);
        }
    }
}

/// Its records are bytes of any length, so only reading can fail.
fn csv_error(error: csv::Error) -> Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => read_error(error),
        _ => TableError::NotText.into(),
    }
}

/// Keeps each record's own bytes, which tell an empty row from one of quoted empty values.
struct Remembered<R> {
    source: R,
    bytes: Vec<u8>,
    taken: usize,
}

impl<R> Remembered<R> {
    fn take_next(&mut self, len: usize) -> &[u8] {
        self.taken += len;
        &self.bytes[self.taken - len..self.taken]
    }
}

impl<R: Read> Read for Remembered<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let len = self.source.read(out)?;
        self.bytes.drain(..std::mem::take(&mut self.taken));
        self.bytes.extend_from_slice(&out[..len]);
        Ok(len)
    }
}
