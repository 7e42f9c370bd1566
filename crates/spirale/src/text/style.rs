//! What each format puts around the numbers.

use super::digits;
use super::format::Format;
use crate::Numbering;

const SPACES: [u8; 40] = [b' '; 40];

/// No number, blank or row ending is longer than this, and no store reaches further.
pub const SLACK: usize = digits::ROOM;

pub struct Style {
    /// Numbers are padded to this width. It is 0 outside `Format::Text`.
    pub pad_to: usize,
    /// No place takes more bytes than this, with its separator.
    pub widest_field: usize,
    pub separator: u8,
    pub blank: &'static [u8],
    /// Whether blanks after a row's last number are written.
    pub keeps_trailing_blanks: bool,
    pub numbering: Numbering,
    json: bool,
}

impl Style {
    pub fn new(format: Format, width: usize, numbering: Numbering) -> Self {
        let (separator, blank): (u8, &[u8]) = match format {
            Format::Text => (b' ', &SPACES[..width]),
            Format::Plain => (b' ', b""),
            Format::Csv => (b',', b""),
            Format::Tsv => (b'\t', b""),
            Format::Json => (b',', b"null"),
        };
        Self {
            pad_to: if format == Format::Text { width } else { 0 },
            widest_field: width.max(blank.len()) + 1,
            separator,
            blank,
            keeps_trailing_blanks: separator != b' ',
            numbering,
            json: format == Format::Json,
        }
    }

    /// Each `put` writes at `at`, may scribble up to `SLACK` bytes on, and returns the new end.
    #[inline(always)]
    pub fn put_number(&self, buffer: &mut [u8], at: usize, index: u128) -> usize {
        let field: &mut [u8; SLACK] =
            (&mut buffer[at..at + SLACK]).try_into().expect("same length");
        let number = index.wrapping_add_signed(self.numbering.start());
        let len = if number <= u128::from(u64::MAX) {
            digits::put_narrow(field, number as u64, self.pad_to)
        } else {
            let number = self.numbering.number(index);
            digits::put_wide(field, number.is_negative(), number.magnitude(), self.pad_to)
        };
        field[len % SLACK] = self.separator;
        at + len + 1
    }

    #[inline]
    pub fn put_blank(&self, buffer: &mut [u8], at: usize) -> usize {
        let end = at + self.blank.len();
        buffer[at..end].copy_from_slice(self.blank);
        buffer[end] = self.separator;
        end + 1
    }

    #[inline]
    pub fn put_row_start(&self, buffer: &mut [u8], at: usize, first_row: bool) -> usize {
        if !self.json {
            return at;
        }
        buffer[at..at + 2].copy_from_slice(if first_row { b"[[" } else { b" [" });
        at + 2
    }

    /// `at` is where the row's last field ends, without its separator.
    #[inline]
    pub fn put_row_end(&self, buffer: &mut [u8], at: usize, last_row: bool) -> usize {
        if !self.json {
            buffer[at] = b'\n';
            return at + 1;
        }
        buffer[at..at + 3].copy_from_slice(if last_row { b"]]\n" } else { b"],\n" });
        at + 3
    }
}
