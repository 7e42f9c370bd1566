//! `origin + cell × step` in exact decimals, so that no position is ever rounded.

use spirale::text::Buffer;
use spirale_text::error::Result;
use spirale_text::{quoted, refusals};

const MOST_PLACES: u32 = 18;

refusals! {
    enum PositionError {
        TooManyDigits { cell: i64 } =>
            cause("the position of row or column {cell} has more than 38 digits",
                  "{cell}행이나 {cell}열의 위치가 38자리를 넘습니다"),
            fix("use a smaller or rounder --step",
                "--step을 더 작거나 자릿수가 적은 수로 바꾸세요");
        NotADecimal { word: String } =>
            cause("{word} is not a decimal that a step or an origin can be",
                  "{word}[은] --step이나 --origin에 쓸 수 없습니다"),
            fix("write it like 0.25, -3 or 1e-6, with at most 19 digits and {MOST_PLACES} places",
                "0.25, -3, 1e-6처럼 적으세요. 19자리, 소수점 아래 {MOST_PLACES}자리까지 됩니다");
    }
}

/// One axis, in units of 10^-`places`.
#[derive(Clone, Copy)]
pub struct Axis {
    origin: i128,
    step: i128,
    places: u32,
}

impl Axis {
    pub fn new(origin: &str, step: &str) -> Result<Self> {
        let ((origin_units, origin_places), (step_units, step_places)) =
            (decimal(origin)?, decimal(step)?);
        let places = origin_places.max(step_places);
        let scaled = |units: i128, own| units * 10i128.pow(places - own);
        Ok(Self {
            origin: scaled(origin_units, origin_places),
            step: scaled(step_units, step_places),
            places,
        })
    }

    #[inline]
    pub fn position(self, cell: i64) -> Result<i128> {
        let position =
            self.step.checked_mul(cell.into()).and_then(|offset| offset.checked_add(self.origin));
        position.ok_or_else(|| PositionError::TooManyDigits { cell }.into())
    }

    /// Writes a position with no trailing zeros.
    #[inline]
    pub fn write(self, position: i128, out: &mut Buffer) {
        let mut digits = itoa::Buffer::new();
        let digits = digits.format(position.unsigned_abs()).as_bytes();
        let (whole, fraction) = digits.split_at(digits.len().saturating_sub(self.places as usize));
        out.push_bytes(if position < 0 { b"-" } else { b"" });
        out.push_bytes(if whole.is_empty() { b"0" } else { whole });
        if let Some(last) = fraction.iter().rposition(|&digit| digit != b'0') {
            out.push_bytes(&b".000000000000000000"[..=self.places as usize - fraction.len()]);
            out.push_bytes(&fraction[..=last]);
        }
    }
}

/// Units below 2⁶⁴, and how many places they stand for.
fn decimal(word: &str) -> Result<(i128, u32)> {
    let parse = || {
        let word = word.replace('\u{2212}', "-");
        let (mantissa, exponent) = word.split_once(['e', 'E']).unwrap_or((&word, "0"));
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let units: i128 = [whole, fraction]
            .concat()
            .parse()
            .ok()
            .filter(|_| !fraction.starts_with(['-', '+']))?;
        let places = fraction.len() as i64 - i64::from(exponent.parse::<i16>().ok()?);
        let units = units.checked_mul(10i128.checked_pow((-places).max(0) as u32)?)?;
        (units.unsigned_abs() <= u64::MAX.into() && places <= MOST_PLACES.into())
            .then_some((units, places.max(0) as u32))
    };
    parse().ok_or_else(|| PositionError::NotADecimal { word: quoted(word) }.into())
}
