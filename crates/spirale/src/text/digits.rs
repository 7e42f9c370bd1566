//! Decimal digits, eight at a time in one `u64`, written with stores of a fixed size.
//!
//! A general formatter fills a buffer of its own, and the copy of unknown length that follows
//! costs more than the digits do.

use crate::Number;

/// The room that writing one number needs. No store reaches further.
pub const ROOM: usize = 128;

const ZEROS: u64 = u64::from_le_bytes(*b"00000000");
const E8: u64 = 100_000_000;
const E16: u64 = E8 * E8;

/// The four digits of each value below 10⁴, as bytes from 0 to 9, the first digit lowest.
static FOURS: [u32; 10_000] = {
    let (mut table, mut value) = ([0; 10_000], 0);
    while value < 10_000 {
        let digits = [value / 1000, value / 100 % 10, value / 10 % 10, value % 10];
        table[value as usize] = digits[0] | digits[1] << 8 | digits[2] << 16 | digits[3] << 24;
        value += 1;
    }
    table
};

/// The same for the eight digits of a value below 10⁸.
#[inline(always)]
fn spread(value: u64) -> u64 {
    let (high, low) = (value as u32 / 10_000, value as u32 % 10_000);
    u64::from(FOURS[high as usize]) | u64::from(FOURS[low as usize]) << 32
}

/// Writes `head` without leading zeros and then each group of eight, right-aligned to `width`.
#[inline(always)]
fn put_groups<const N: usize>(
    field: &mut [u8; ROOM],
    head: u64,
    tail: [u64; N],
    width: usize,
) -> usize {
    let head = spread(head);
    let zeros = (head | 1 << 56).trailing_zeros() as usize / 8;
    let len = 8 * N + 8 - zeros;
    // The remainder changes nothing. It shows the compiler that no store can leave the field.
    let pad = width.saturating_sub(len) % 64;
    if width > 0 {
        field[..16].fill(b' ');
    }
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
pub fn put_narrow(field: &mut [u8; ROOM], value: u64, width: usize) -> usize {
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
pub fn put_wide(field: &mut [u8; ROOM], negative: bool, value: u128, width: usize) -> usize {
    if negative {
        let signed_len = Number::from(value).width() + 1;
        let len = put_wide(field, false, value, width.max(signed_len));
        field[len - signed_len] = b'-';
        return len;
    }
    if let Ok(narrow) = u64::try_from(value) {
        return put_narrow(field, narrow, width);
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

/// Writes a number that is not padded, and returns the bytes that it takes.
#[inline(always)]
pub fn put(field: &mut [u8; ROOM], number: Number) -> usize {
    match u64::try_from(number.magnitude()) {
        Ok(size) if size < E8 => {
            let (digits, sign) = (spread(size), usize::from(number.is_negative()));
            let zeros = (digits | 1 << 56).trailing_zeros() as usize / 8;
            field[0] = b'-';
            field[sign..sign + 8].copy_from_slice(&((digits | ZEROS) >> (8 * zeros)).to_le_bytes());
            sign + 8 - zeros
        }
        Ok(size) if !number.is_negative() => put_narrow(field, size, 0),
        _ => put_wide(field, number.is_negative(), number.magnitude(), 0),
    }
}
