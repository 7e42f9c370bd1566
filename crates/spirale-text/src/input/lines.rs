//! Lines from a stream, in bounded memory, without waiting for more than the next one.

use std::io::{self, BufRead, BufReader, Read};

use super::decode::{Decoded, utf16_of};
use crate::error::{Action, Error, Result};
use crate::lang::Text;
use crate::refusals;

const LONGEST_LINE: usize = 1 << 20;

refusals! {
    enum LineError {
        TooLong { line: u64 } =>
            cause("line {line} is longer than 1 MB", "{line}번째 줄이 1 MB보다 깁니다"),
            fix("check that this is the right input, and break it into lines",
                "맞는 입력인지 확인하고, 여러 줄로 나누세요");
    }
}

pub struct Lines<'a> {
    source: Box<dyn BufRead + 'a>,
    line: Vec<u8>,
    /// The number of the line that was read last, from 1.
    pub number: u64,
    /// Bytes that the source has ready, so that reading them cannot block.
    buffered: usize,
    after_return: bool,
}

fn read_error(error: io::Error) -> Error {
    Error::io(Action::Read, Text("the input", "입력"), error)
}

impl<'a> Lines<'a> {
    pub fn new(source: impl Read + 'a) -> Result<Self> {
        let mut source = BufReader::with_capacity(64 << 10, source);
        let source: Box<dyn BufRead> = match utf16_of(source.fill_buf().map_err(read_error)?) {
            Some(encoding) => Box::new(BufReader::new(Decoded::new(source, encoding))),
            None => Box::new(source),
        };
        Ok(Self { source, line: Vec::new(), number: 0, buffered: 0, after_return: false })
    }

    /// The next line, without its LF, CRLF or CR. Calls `before_waiting` before any read that
    /// may block, so that a co-process gets its answers first.
    #[inline]
    pub fn next(
        &mut self,
        mut before_waiting: impl FnMut() -> Result,
    ) -> Result<Option<(u64, &[u8])>> {
        self.line.clear();
        loop {
            if self.buffered == 0 {
                before_waiting()?;
            }
            let bytes = self.source.fill_buf().map_err(read_error)?;
            if bytes.is_empty() && self.line.is_empty() {
                return Ok(None);
            }
            let start = usize::from(self.after_return && bytes.first() == Some(&b'\n'));
            let end = memchr::memchr2(b'\n', b'\r', &bytes[start..]).map(|at| start + at);
            self.line.extend_from_slice(&bytes[start..end.unwrap_or(bytes.len())]);
            self.after_return = end.is_some_and(|end| bytes[end] == b'\r');
            let (used, is_whole) =
                (end.map_or(bytes.len(), |end| end + 1), end.is_some() || bytes.is_empty());
            self.buffered = bytes.len() - used;
            self.source.consume(used);
            if self.line.len() > LONGEST_LINE {
                return Err(LineError::TooLong { line: self.number + 1 }.into());
            }
            if is_whole {
                self.number += 1;
                return Ok(Some((self.number, &self.line)));
            }
        }
    }
}
