//! CSV as people type it, with a space after each delimiter. The `csv` crate would keep that space,
//! and miss a quote that follows it.

use std::io::{self, Read};

#[derive(Clone, Copy, PartialEq)]
enum Place {
    LineStart,
    AfterDelimiter,
    InValue,
    InQuotes,
    AfterQuote,
}

pub struct Unspaced<R> {
    source: R,
    delimiter: u8,
    place: Place,
}

impl<R> Unspaced<R> {
    pub fn new(source: R, delimiter: u8) -> Self {
        Self { source, delimiter, place: Place::LineStart }
    }

    fn keeps(&mut self, byte: u8) -> bool {
        use Place::*;
        self.place = match (self.place, byte) {
            (AfterDelimiter, b' ') => return false,
            (InQuotes, b'"') => AfterQuote,
            (InQuotes, _) | (LineStart | AfterDelimiter | AfterQuote, b'"') => InQuotes,
            (_, b'\r' | b'\n') => LineStart,
            _ if byte == self.delimiter => AfterDelimiter,
            _ => InValue,
        };
        true
    }
}

impl<R: Read> Read for Unspaced<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        loop {
            let (len, mut kept) = (self.source.read(out)?, 0);
            for nth in 0..len {
                out[kept] = out[nth];
                kept += usize::from(self.keeps(out[nth]));
            }
            if kept > 0 || len == 0 {
                return Ok(kept);
            }
        }
    }
}
