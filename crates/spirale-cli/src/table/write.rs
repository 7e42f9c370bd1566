//! Writes values so that the reader gets exactly them back.

use std::io::Write;

use spirale_text::error::Result;
use spirale_text::printable_lines;
use unicode_width::UnicodeWidthStr;

use super::errors::TableError;
use super::formula;
use super::number::is_number;
use crate::output::{Destination, Force, Format, PIECE, Progress};

/// Text alignment counts as one cell for this many columns, against the limit on output.
const COLUMNS_PER_CELL: u128 = 10;

pub struct TableWriter {
    out: Destination,
    buffer: Vec<u8>,
    format: Format,
    raw: bool,
    is_for_terminal: bool,
    cells: u128,
    width: usize,
    done: u128,
    progress: Progress,
}

/// When a space inside a value calls for quotes.
#[derive(Clone, Copy)]
enum Spaces {
    Always,
    /// In a list: where it could be taken for aligned columns.
    LikeColumns,
    Never,
}

impl TableWriter {
    pub fn new(mut out: Destination, format: Format, raw: bool, cells: u128) -> Self {
        Self {
            progress: out.expect(cells),
            is_for_terminal: out.is_terminal(),
            out,
            buffer: Vec::new(),
            format,
            raw,
            cells,
            width: 0,
            done: 0,
        }
    }

    /// In `text`, makes every column as wide as the widest of `values`.
    pub fn align_to<'a>(&mut self, values: impl Iterator<Item = &'a [u8]>, force: Force) -> Result {
        if self.format != Format::Text {
            return Ok(());
        }
        for value in values {
            self.put(value, Spaces::Always, true);
            self.width = self.width.max(display_width(&self.buffer));
            self.buffer.clear();
        }
        if force.allow(self.cells * self.width as u128 / COLUMNS_PER_CELL).is_err() {
            return Err(TableError::TooWide { cells: self.cells, width: self.width }.into());
        }
        Ok(())
    }

    /// One value a line, or one JSON array.
    pub fn list<'a>(&mut self, values: impl Iterator<Item = &'a [u8]>) -> Result {
        let spaces = if self.cells == 1 { Spaces::Always } else { Spaces::LikeColumns };
        for value in values {
            if self.format == Format::Json {
                self.buffer.push(if self.done == 0 { b'[' } else { b',' });
            }
            self.put(value, spaces, true);
            self.buffer.extend((self.format != Format::Json).then_some(b'\n'));
            self.advance()?;
        }
        if self.format == Format::Json {
            self.buffer.extend(b"]\n");
        }
        Ok(())
    }

    /// `value_at` gives `None` for a place that is no cell. A row's cells are side by side.
    pub fn table<'a>(
        &mut self,
        rows: u64,
        cols: u64,
        value_at: impl Fn(u64, u64) -> Option<&'a [u8]>,
    ) -> Result {
        let (is_json, is_spaced) = (self.format == Format::Json, self.format.separator() == b' ');
        let spaces = if is_spaced || cols == 1 { Spaces::Always } else { Spaces::Never };
        let mut only_empty_rows_above = true;
        for row in 0..rows {
            // Bare delimiters would read back as an empty row to skip, or as a title.
            let is_empty = |col| value_at(row, col).is_none_or(<[u8]>::is_empty);
            let quotes_empty =
                is_spaced || ((1..cols).all(is_empty) && (only_empty_rows_above || is_empty(0)));
            only_empty_rows_above &= quotes_empty && is_empty(0);
            if is_json {
                self.buffer.extend(if row == 0 { b"[[" } else { b" [" });
            }
            let mut has_had_cell = false;
            for col in 0..cols {
                let value = value_at(row, col);
                if value.is_none() && is_spaced && has_had_cell {
                    break;
                }
                has_had_cell |= value.is_some();
                self.buffer.extend((col > 0).then_some(self.format.separator()));
                match value {
                    Some(value) => self.put_aligned(value, spaces, quotes_empty),
                    None if is_json => self.buffer.extend(b"null"),
                    None => self.buffer.resize(self.buffer.len() + self.width, b' '),
                }
                self.advance()?;
            }
            let end = if !is_json {
                "\n"
            } else if row + 1 < rows {
                "],\n"
            } else {
                "]]\n"
            };
            self.buffer.extend(end.bytes());
        }
        Ok(())
    }

    pub fn finish(self) -> Result {
        self.out.finish_with(self.buffer)
    }

    #[inline]
    fn advance(&mut self) -> Result {
        self.done += 1;
        if self.buffer.len() >= PIECE {
            self.out.write_all(&self.buffer)?;
            self.buffer.clear();
            self.progress.set(self.done);
        }
        Ok(())
    }

    #[inline]
    fn put_aligned(&mut self, value: &[u8], spaces: Spaces, quotes_empty: bool) {
        let start = self.buffer.len();
        self.put(value, spaces, quotes_empty);
        if self.width > 0 {
            let (end, padding) =
                (self.buffer.len(), self.width - display_width(&self.buffer[start..]));
            self.buffer.resize(end + padding, b' ');
            self.buffer[start..].rotate_right(padding);
        }
    }

    #[inline]
    fn put(&mut self, value: &[u8], spaces: Spaces, quotes_empty: bool) {
        // A terminal would act on a control character. A file or a pipe gets the value exactly.
        let shown = self.is_for_terminal.then(|| printable_lines(&String::from_utf8_lossy(value)));
        let value = shown.as_ref().map_or(value, String::as_bytes);
        if self.format == Format::Json {
            return put_json(&mut self.buffer, value);
        }
        let for_sheet = matches!(self.format, Format::Csv | Format::Tsv);
        let guard = (!self.raw
            && (formula::looks_guarded(value) || for_sheet && formula::is_formula(value)))
        .then_some(b'\'');
        let quotes = if value.is_empty() { quotes_empty } else { self.needs_quotes(value, spaces) };
        self.buffer.extend(quotes.then_some(b'"'));
        self.buffer.extend(guard);
        if quotes {
            value.iter().for_each(|&byte| {
                self.buffer.extend(std::iter::repeat_n(byte, 1 + usize::from(byte == b'"')))
            });
            self.buffer.push(b'"');
        } else {
            self.buffer.extend_from_slice(value);
        }
    }

    /// Besides what CSV needs, whatever would lead the reader to guess another layout.
    #[inline]
    fn needs_quotes(&self, value: &[u8], spaces: Spaces) -> bool {
        let is_first = self.done == 0;
        if !is_first && value.iter().all(|&byte| byte > b',' && byte != b';') {
            return false;
        }
        let mut words = value.split(|&byte| byte == b' ');
        value.iter().any(|byte| b"\",;\t\r\n".contains(byte))
            || is_first
                && (value.contains(&b'[')
                    || value.starts_with(b"sep=")
                    || value.starts_with("\u{feff}".as_bytes()))
            || value.contains(&b' ')
                && match spaces {
                    Spaces::Always => true,
                    Spaces::LikeColumns => {
                        words.clone().any(<[u8]>::is_empty) || words.all(is_number)
                    }
                    Spaces::Never => {
                        value[0] == b' ' || words.all(|word| word.is_empty() || is_number(word))
                    }
                }
    }
}

#[inline]
fn display_width(text: &[u8]) -> usize {
    if text.is_ascii() { text.len() } else { String::from_utf8_lossy(text).width() }
}

/// A value that is spelled as programs spell a JSON number is written as one.
fn put_json(out: &mut Vec<u8>, value: &[u8]) {
    // Programs sign their exponents. `1e3` may be a code, which a reader would turn into 1000.
    let may_be_code = || value.windows(2).any(|two| matches!(two, [b'e' | b'E', b'0'..=b'9']));
    if is_number(value)
        && !may_be_code()
        && serde_json::from_slice::<serde::de::IgnoredAny>(value).is_ok()
    {
        out.extend_from_slice(value);
    } else {
        serde_json::to_writer(out, &String::from_utf8_lossy(value))
            .expect("a Vec takes every write");
    }
}
