//! A learner's source file, as they saved it.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use spirale_tutor::input::lenient_text;

use crate::error::{Action, Error, Result, quoted_path, refuse};

const MOST_BYTES: u64 = 1 << 20;

/// UTF-8 with `\n`, whatever the file had.
pub fn read(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| Error::io(Action::Read, quoted_path(path), error))?;
    if bytes.len() as u64 > MOST_BYTES {
        refuse!("{} is over 1 MB, the limit for a source file", quoted_path(path);
            "for a built program, put -- before it: spirale check PROBLEM -- COMMAND");
    }
    Ok(lenient_text(&bytes).replace("\r\n", "\n").replace('\r', "\n"))
}

/// The words and the signs of Java or C++, each with its offset, without comments and literals.
pub fn tokens(code: &str) -> Vec<(usize, &str)> {
    let is_word = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
    let (mut all, mut at) = (Vec::new(), 0);
    while let Some(first) = code[at..].chars().next() {
        let rest = &code[at..];
        let skipped = [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")]
            .into_iter()
            .find(|(open, _)| rest.starts_with(open));
        let len = match skipped {
            Some((open, close)) => open.len() + len_through(&rest[open.len()..], close),
            None if is_word(first) => rest.find(|c| !is_word(c)).unwrap_or(rest.len()),
            None => first.len_utf8(),
        };
        if skipped.is_none() && !first.is_whitespace() {
            all.push((at, &rest[..len]));
        }
        at += len;
    }
    all
}

fn len_through(text: &str, close: &str) -> usize {
    let mut chars = text.char_indices();
    while let Some((at, c)) = chars.next() {
        if text[at..].starts_with(close) {
            return at + close.len();
        } else if c == '\n' && close.len() == 1 {
            return at;
        } else if c == '\\' && close.starts_with(['"', '\'']) {
            chars.next();
        }
    }
    text.len()
}
