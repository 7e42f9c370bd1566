//! Decimal digits, eight at a time in one `u64`, written with stores of a fixed size.
//!
//! A general formatter fills a buffer of its own, and the copy of unknown length that follows
//! costs more than the digits do.

use super::style::SLACK;
use crate::Number;

const ZEROS: u64 = u64::from_le_bytes(*b"00000000");
const E8: u64 = 100_000_000;
const E16: u64 = E8 * E8;

/// The eight digits of a value below 10⁸, as bytes from 0 to 9, the first digit lowest.
#[inline(always)]
fn spread(value: u64) -> u64 {
    // Each step splits every lane in two, dividing by a multiplication that is exact in its range.
    let high = (value * 109_951_163) >> 40;
    let fours = high | (value - high * 10_000) << 32;
    let high = ((fours * 10_486) >> 20) & 0x7f_0000_007f;
    let twos = high | (fours - high * 100) << 16;
    let high = ((twos * 103) >> 10) & 0x000f_000f_000f_000f;
    high | (twos - high * 10) << 8
}

/// Writes `head` without leading zeros and then each group of eight, right-aligned to `width`.
#[inline(always)]
fn put_groups<const N: usize>(
    field: &mut [u8; SLACK],
    head: u64,
    tail: [u64; N],
    width: usize,
) -> usize {
    let head = spread(head);
    let zeros = (head | 1 << 56).trailing_zeros() as usize / 8;
    let len = 8 * N + 8 - zeros;
    // The remainder changes nothing. It shows the compiler that no store can leave the field.
    let pad = width.saturating_sub(len) % 64;
    field[..16].fill(b' ');
    if pad > 16 {
        field[16..48].fill(b' ');
    }
    field[pad..pad + 8].copy_from_slice(&((head | ZEROS) >> (8 * zeros)).to_le_bytes());
    for (i, group) in tail.into_iter().enumerate() {
        let at = pad + 8 - zeros + 8 * i;
        field[at..at + 8].copy_from_slice(&(spread(group) | ZEROS).to_le_bytes());
    }
    pad + len
}

/// Writes `value` right-aligned to `width`, and returns the bytes that it takes.
#[inline(always)]
pub fn put_narrow(field: &mut [u8; SLACK], value: u64, width: usize) -> usize {
    if value < E8 {
        put_groups(field, value, [], width)
    } else if value < E16 {
        put_groups(field, value / E8, [value % E8], width)
    } else {
        put_groups(field, value / E16, [value / E8 % E8, value % E8], width)
    }
}

/// Like `put_narrow`, for a number that is negative or past `u64`.
#[inline(never)]
pub fn put_wide(field: &mut [u8; SLACK], number: Number, width: usize) -> usize {
    let value = number.magnitude();
    if number.is_negative() {
        let len = put_narrow(field, value as u64, width.max(number.width()));
        field[len - number.width()] = b'-';
        return len;
    }
    let high = value / u128::from(E16);
    let low = (value - high * u128::from(E16)) as u64;
    if high < u128::from(E8) {
        put_groups(field, high as u64, [low / E8, low % E8], width)
    } else if high < u128::from(E16) {
        put_groups(field, high as u64 / E8, [high as u64 % E8, low / E8, low % E8], width)
    } else {
        let (top, middle) = ((high / u128::from(E16)) as u64, (high % u128::from(E16)) as u64);
        put_groups(field, top, [middle / E8, middle % E8, low / E8, low % E8], width)
    }
}
