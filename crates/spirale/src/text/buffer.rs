use std::vec::Vec;

use super::digits::{self, ROOM};
use crate::Number;

/// A growing text that takes numbers faster than `write!` does, for lists of cells or numbers.
///
/// ```
/// use spirale::text::Buffer;
///
/// let mut text = Buffer::default();
/// text.push_number((-3i128).into());
/// text.push_bytes(b": ");
/// text.push_lines([[10i64.into(), 0i64.into()]], b',');
/// assert_eq!(text.as_bytes(), b"-3: 10,0\n");
/// ```
#[derive(Clone, Debug, Default)]
pub struct Buffer {
    /// Longer than the text, so that digits can be written with stores of a fixed size.
    bytes: Vec<u8>,
    len: usize,
}

impl Buffer {
    /// Appends a number in decimal.
    #[inline(always)]
    pub fn push_number(&mut self, number: Number) {
        let field = self.room(ROOM).try_into().expect("same length");
        self.len += digits::put(field, number);
    }

    /// Appends a line for each array, with `separator` between its numbers.
    #[inline(always)]
    pub fn push_lines<const N: usize>(
        &mut self,
        lines: impl IntoIterator<Item = [Number; N]>,
        separator: u8,
    ) {
        // As locals these stay in registers. Behind `self`, every byte stored could change them.
        let (mut bytes, mut len) = (core::mem::take(&mut self.bytes), self.len);
        for numbers in lines {
            if bytes.len() <= len + N * ROOM {
                bytes = grown(bytes, len + N * ROOM + 1);
            }
            for (nth, &number) in numbers.iter().enumerate() {
                let field: &mut [u8; ROOM] =
                    (&mut bytes[len..len + ROOM]).try_into().expect("same length");
                let used = digits::put(field, number);
                field[used % ROOM] = separator;
                len += used + usize::from(nth + 1 < N);
            }
            bytes[len] = b'\n';
            len += 1;
        }
        *self = Self { bytes, len };
    }

    /// Appends any bytes.
    #[inline(always)]
    pub fn push_bytes(&mut self, bytes: &[u8]) {
        self.room(bytes.len()).copy_from_slice(bytes);
        self.len += bytes.len();
    }

    /// The text so far.
    #[inline]
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes[..self.len]
    }

    /// Empties the text, and keeps its memory.
    #[inline]
    pub fn clear(&mut self) {
        self.len = 0;
    }

    #[inline(always)]
    fn room(&mut self, len: usize) -> &mut [u8] {
        if self.bytes.len() < self.len + len {
            self.bytes = grown(core::mem::take(&mut self.bytes), self.len + len);
        }
        &mut self.bytes[self.len..self.len + len]
    }
}

#[cold]
fn grown(mut bytes: Vec<u8>, needed: usize) -> Vec<u8> {
    bytes.resize(2 * needed, 0);
    bytes
}
