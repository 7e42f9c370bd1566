//! Lines of a few numbers each, in any format.

use std::io::Write;

use spirale::Number;
use spirale::text::Buffer;
use spirale_text::error::Result;

use super::destination::{Destination, PIECE};
use super::format::Format;

pub struct Records {
    out: Destination,
    text: Buffer,
    is_json: bool,
    separator: u8,
    /// A header in CSV and TSV, and keys in JSON. Without them, JSON is an array of arrays.
    names: &'static [&'static str],
    is_empty: bool,
}

impl Records {
    pub fn new(out: Destination, format: Format, names: &'static [&'static str]) -> Self {
        let (mut text, separator) = (Buffer::default(), format.separator());
        if matches!(format, Format::Csv | Format::Tsv) && !names.is_empty() {
            text.push_bytes((names.join(&char::from(separator).to_string()) + "\n").as_bytes());
        }
        Self { out, text, is_json: format == Format::Json, separator, names, is_empty: true }
    }

    /// Starts a record's `nth` field, whose text the caller appends.
    #[inline(always)]
    pub fn field(&mut self, nth: usize) -> &mut Buffer {
        if nth > 0 {
            self.text.push_bytes(&[self.separator]);
        }
        if self.is_json {
            self.json_key(nth);
        }
        &mut self.text
    }

    fn json_key(&mut self, nth: usize) {
        if nth == 0 {
            if std::mem::take(&mut self.is_empty) {
                self.text.push_bytes(b"[")
            } else {
                self.text.push_bytes(b",\n ")
            }
            self.text.push_bytes(&[if self.names.is_empty() { b'[' } else { b'{' }]);
        }
        if let Some(name) = self.names.get(nth) {
            self.text.push_bytes(b"\"");
            self.text.push_bytes(name.as_bytes());
            self.text.push_bytes(b"\":");
        }
    }

    /// A few whole records.
    #[inline(always)]
    pub fn put_all<const N: usize>(
        &mut self,
        records: impl IntoIterator<Item = [Number; N]>,
    ) -> Result {
        if !self.is_json {
            self.text.push_lines(records, self.separator);
            return self.write_if_full();
        }
        records.into_iter().try_for_each(|numbers| {
            numbers
                .into_iter()
                .enumerate()
                .for_each(|(nth, number)| self.field(nth).push_number(number));
            self.end_record()
        })
    }

    #[inline(always)]
    pub fn end_record(&mut self) -> Result {
        self.text.push_bytes(&[match (self.is_json, self.names) {
            (false, _) => b'\n',
            (true, []) => b']',
            (true, _) => b'}',
        }]);
        self.write_if_full()
    }

    #[inline(always)]
    fn write_if_full(&mut self) -> Result {
        if self.text.as_bytes().len() >= PIECE { self.write() } else { Ok(()) }
    }

    #[cold]
    fn write(&mut self) -> Result {
        self.out.write_all(self.text.as_bytes())?;
        self.text.clear();
        Ok(())
    }

    #[cold]
    pub fn flush(&mut self) -> Result {
        self.write()?;
        Ok(self.out.flush()?)
    }

    pub fn finish(mut self) -> Result {
        if self.is_json {
            self.text.push_bytes(if self.is_empty { b"[]\n" } else { b"]\n" });
        }
        self.out.finish_with(self.text.as_bytes())
    }
}
