//! Sizes and first numbers, as they are typed.

use spirale_text::error::Result;
use spirale_text::input::{narrow_side, parse_in, parse_number};
use spirale_text::{quoted, refusals};

refusals! {
    enum SizeError {
        NotASize { text: String } =>
            cause("{text} is not a size", "{text}[은] 크기가 아닙니다"),
            fix("write ROWS or ROWSxCOLS, such as 5 or 3x4",
                "5나 3x4처럼 한 변의 길이나 행x열을 적으세요");
    }
}

/// `ROWS` or `ROWSxCOLS`.
pub fn parse_size(text: &str) -> Result<(u64, u64)> {
    let (rows, cols) = text.split_once(['x', 'X', '×', '*']).unwrap_or((text, text));
    if rows.trim().is_empty() || cols.trim().is_empty() {
        return Err(SizeError::NotASize { text: quoted(text) }.into());
    }
    Ok((parse_side(rows.trim())?, parse_side(cols.trim())?))
}

pub fn parse_side(text: &str) -> Result<u64> {
    narrow_side(parse_number(text)?)
}

pub fn parse_start(text: &str) -> Result<i128> {
    let most = i128::from(u64::MAX);
    parse_in("⟦start⟧", text, -most..=most)
}

/// The most nearly square size with exactly `cells` cells, and rows ≥ columns.
pub fn most_square(cells: u64) -> (u64, u64) {
    let cols = (1..=cells.isqrt()).rfind(|&cols| cells.is_multiple_of(cols)).unwrap_or(1);
    (cells / cols, cols)
}
