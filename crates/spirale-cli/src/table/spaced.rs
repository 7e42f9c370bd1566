//! Columns with spaces between them. A value with a space in it is quoted as in CSV.

use std::io::{BufRead, BufReader, Read};

use spirale_text::error::Result;

use super::builder::{Builder, Table};
use super::errors::{TableError, read_error};

#[derive(Clone, Copy, PartialEq)]
enum State {
    Between,
    Bare,
    Quoted,
    /// Just after a quote inside quotes: the value's end, or half of `""`.
    Closing,
}

pub fn read(text: impl Read, mut builder: Builder) -> Result<Table> {
    let mut text = BufReader::new(text.chain(&b"\n"[..]));
    let (mut state, mut value) = (State::Between, Vec::new());
    let (mut line, mut row_line) = (1, 1);
    loop {
        let bytes = text.fill_buf().map_err(read_error)?;
        if bytes.is_empty() {
            return if state == State::Quoted {
                Err(TableError::UnclosedQuote { line: row_line }.into())
            } else {
                builder.finish()
            };
        }
        for &byte in bytes {
            line += u64::from(byte == b'\n');
            state = match (state, byte) {
                (State::Between, b'"') => State::Quoted,
                (State::Quoted, b'"') => State::Closing,
                (State::Quoted, _) | (State::Closing, b'"') => {
                    value.push(byte);
                    State::Quoted
                }
                (_, b' ' | b'\t' | b'\r' | b'\n') => {
                    if state != State::Between {
                        builder.value(&value).map_err(|error| error.on_line(row_line))?;
                        value.clear();
                    }
                    if byte == b'\n' || byte == b'\r' {
                        builder.end_row(std::mem::replace(&mut row_line, line))?;
                    }
                    State::Between
                }
                _ => {
                    value.push(byte);
                    State::Bare
                }
            };
        }
        let used = bytes.len();
        text.consume(used);
    }
}
