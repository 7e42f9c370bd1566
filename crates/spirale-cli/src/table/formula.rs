//! Keeps a spreadsheet from running a value, in a way that can be undone.
//!
//! A formula gets a `'` in front. So does a formula that already has some, so that taking one off
//! always gives the value back.

use super::number::is_number;

#[inline]
pub fn is_formula(value: &[u8]) -> bool {
    match value.trim_ascii_start() {
        [b'=' | b'@', ..] => true,
        signed @ [b'+' | b'-', _, ..] => !is_number(signed.trim_ascii_end()),
        // The full-width forms of the same four, which East Asian spreadsheets accept.
        [0xef, 0xbc, 0x9d | 0xa0 | 0x8b | 0x8d, _, ..] => true,
        _ => false,
    }
}

#[inline]
pub fn looks_guarded(value: &[u8]) -> bool {
    let apostrophes = value.iter().take_while(|&&byte| byte == b'\'').count();
    apostrophes > 0 && is_formula(&value[apostrophes..])
}

#[inline]
pub fn unguarded(value: &[u8]) -> &[u8] {
    &value[usize::from(looks_guarded(value))..]
}
