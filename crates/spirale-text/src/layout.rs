//! Lines, columns and numbers, by the width that they take on a screen.

use textwrap::{Options, WordSplitter};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::safe::printable;

pub const SCREEN_COLUMNS: usize = 80;

/// Breaks `text` at spaces to fit the screen. The first line starts with `first`, the others with
/// `rest`, and each ends in a newline. A no-break space holds, and comes out as a plain one.
pub fn wrap(text: &str, first: &str, rest: &str) -> String {
    let options = Options::new(SCREEN_COLUMNS).initial_indent(first).subsequent_indent(rest);
    let options = options.break_words(false).word_splitter(WordSplitter::NoHyphenation);
    textwrap::fill(text, options).replace('\u{a0}', " ") + "\n"
}

/// Each line after `indent`, and with a newline.
pub fn indented(text: &str, indent: &str) -> String {
    text.lines().flat_map(|line| [indent, line, "\n"]).collect()
}

/// Cut short with `…` where it would not fit.
pub fn fitted(text: &str, columns: usize) -> String {
    let mut used = 0;
    let fits = |c: &char| {
        // A character of no width still counts, or a line of them would never end.
        used += c.width().unwrap_or(1).max(1);
        used < columns
    };
    let kept: String = text.chars().take_while(fits).collect();
    if kept.len() == text.len() { kept } else { kept + "…" }
}

/// Left-aligned, with two spaces between columns.
pub fn aligned(rows: &[impl AsRef<[String]>]) -> String {
    let rows: Vec<Vec<String>> =
        rows.iter().map(|row| row.as_ref().iter().map(|text| printable(text)).collect()).collect();
    let mut widths = vec![0; rows.iter().map(Vec::len).max().unwrap_or(0)];
    for (col, text) in rows.iter().flat_map(|row| row.iter().enumerate()) {
        widths[col] = text.width().max(widths[col]);
    }
    let padded =
        |(text, width): (&String, &usize)| text.clone() + &" ".repeat(width + 2 - text.width());
    let line = |row: &Vec<String>| {
        row.iter().zip(&widths).map(padded).collect::<String>().trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}

/// `1234567` as `1,234,567`.
pub fn grouped(number: u128) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

pub fn grouped_signed(number: i128) -> String {
    let sign = if number < 0 { "-" } else { "" };
    format!("{sign}{}", grouped(number.unsigned_abs()))
}
