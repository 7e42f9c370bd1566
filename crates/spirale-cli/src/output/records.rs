//! Lines of a few numbers each, in any format.

use std::io::Write;

use spirale::Number;

use super::{Destination, Format};
use crate::error::Result;

const PIECE: usize = 64 << 10;

pub struct Records {
    out: Destination,
    buffer: Vec<u8>,
    format: Format,
    /// A header in CSV and TSV, and keys in JSON. Without them, JSON is an array of arrays.
    names: &'static [&'static str],
    column: usize,
    is_empty: bool,
}

impl Records {
    pub fn new(out: Destination, format: Format, names: &'static [&'static str]) -> Self {
        let mut buffer = Vec::new();
        if matches!(format, Format::Csv | Format::Tsv) && !names.is_empty() {
            buffer.extend(
                names.join(&char::from(format.separator()).to_string()).bytes().chain([b'\n']),
            );
        }
        Self { out, buffer, format, names, column: 0, is_empty: true }
    }

    /// Starts a field, whose text the caller appends.
    #[inline]
    pub fn field(&mut self) -> &mut Vec<u8> {
        if self.column > 0 {
            self.buffer.push(self.format.separator());
        }
        if self.format == Format::Json {
            self.json_key();
        }
        self.column += 1;
        &mut self.buffer
    }

    fn json_key(&mut self) {
        if self.column == 0 {
            self.buffer.extend_from_slice(if self.is_empty { b"[" } else { b",\n " });
            self.buffer.push(if self.names.is_empty() { b'[' } else { b'{' });
        }
        if let Some(name) = self.names.get(self.column) {
            ["\"", name, "\":"]
                .iter()
                .for_each(|part| self.buffer.extend_from_slice(part.as_bytes()));
        }
    }

    #[inline]
    pub fn integer(&mut self, value: impl itoa::Integer) {
        self.field().extend_from_slice(itoa::Buffer::new().format(value).as_bytes());
    }

    #[inline]
    pub fn number(&mut self, number: Number) {
        match u64::try_from(number.magnitude()) {
            _ if number.is_negative() => self.integer(-(number.magnitude() as i128)),
            Ok(narrow) => self.integer(narrow),
            Err(_) => self.integer(number.magnitude()),
        }
    }

    #[inline]
    pub fn end_record(&mut self) -> Result {
        self.buffer.push(match (self.format, self.names) {
            (Format::Json, []) => b']',
            (Format::Json, _) => b'}',
            _ => b'\n',
        });
        (self.column, self.is_empty) = (0, false);
        if self.buffer.len() >= PIECE { self.flush() } else { Ok(()) }
    }

    pub fn flush(&mut self) -> Result {
        self.out.write_all(&self.buffer)?;
        self.buffer.clear();
        Ok(self.out.flush()?)
    }

    pub fn finish(mut self) -> Result {
        if self.format == Format::Json {
            self.buffer.extend_from_slice(if self.is_empty { b"[]\n" } else { b"]\n" });
        }
        self.out.finish_with(self.buffer)
    }
}
