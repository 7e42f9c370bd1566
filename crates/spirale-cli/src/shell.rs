//! Users' words in a command line that we print.

/// Quoted where a shell would split or expand it.
pub fn word(word: &str) -> String {
    let is_plain =
        |c: char| c.is_alphanumeric() || "._-/:+".contains(c) || (cfg!(windows) && c == '\\');
    if !word.is_empty() && word.chars().all(is_plain) {
        word.into()
    } else if !cfg!(windows) {
        shlex::try_quote(word).unwrap_or_default().into()
    } else if word.contains(['$', '`', '"', '%']) {
        // Only PowerShell has quotes that keep these as text.
        format!("'{}'", word.replace('\'', "''"))
    } else {
        format!("\"{word}\"")
    }
}
