//! The words and the signs of a C-like language.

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
