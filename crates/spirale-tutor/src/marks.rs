//! `--mark`: sets of numbers that stand out.

use spirale::{Number, Rect, Spiral};

use crate::error::Result;
use crate::input::parse_number;
use crate::lang::{Lang, Worded};
use crate::spiral::Numbered;
use crate::text::quoted;
use crate::{refusals, say};

refusals! {
    enum MarkError {
        Unknown { word: String } =>
            cause("{word} is not a mark", "{word}[은] --mark에 쓸 수 없습니다"),
            fix("use primes, squares, triangular, multiples:N or a number",
                "primes, squares, triangular, multiples:N 중 하나나 수를 적으세요");
        NoFactor { word: String } =>
            cause("--mark {word} needs a whole number from 1",
                  "--mark {word}에는 1 이상의 정수가 필요합니다"),
            fix("for example: multiples:7", "예: multiples:7");
        PrimesTooLarge { largest: Number } =>
            cause("--mark primes is exact only up to 2^64, and this window reaches {largest}",
                  "소수는 2^64까지만 정확히 판별할 수 있는데, 이 범위에는 {largest}까지 있습니다"),
            fix("choose a window whose numbers end by 18446744073709551616, or a smaller --start",
                "18446744073709551616을 넘지 않는 범위를 고르거나 --start를 줄이세요");
    }
}

/// As many as there are colours that colour-blind readers can tell apart.
pub const MARK_COLOURS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Primes,
    Squares,
    Triangular,
    Multiples(u128),
    Number(Number),
}

impl Mark {
    /// In the order given. Where a number is in several, the last one shows.
    pub fn parse_all(words: &[String], numbered: &Numbered, window: Rect) -> Result<Vec<Self>> {
        let marks = words.iter().map(|word| Self::parse(word)).collect::<Result<Vec<_>>>()?;
        if marks.contains(&Self::Primes)
            && let Some((_, last)) = numbered.spiral.index_range(window)
            && let largest = numbered.numbering.number(last)
            && largest > Number::from(1u128 << 64)
        {
            return Err(MarkError::PrimesTooLarge { largest }.into());
        }
        Ok(marks)
    }

    fn parse(word: &str) -> Result<Self> {
        match word.split_once(':').unwrap_or((word, "")) {
            ("primes", "") => Ok(Self::Primes),
            ("squares", "") => Ok(Self::Squares),
            ("triangular", "") => Ok(Self::Triangular),
            ("multiples", of) => parse_number(of)
                .ok()
                .filter(|&of| of > Number::from(0u128))
                .map(|of| Self::Multiples(of.magnitude()))
                .ok_or_else(|| MarkError::NoFactor { word: quoted(word) }.into()),
            _ => parse_number(word)
                .map(Self::Number)
                .map_err(|_| MarkError::Unknown { word: quoted(word) }.into()),
        }
    }

    pub fn contains(self, number: Number) -> bool {
        let size = number.magnitude();
        match self {
            Self::Number(wanted) => number == wanted,
            Self::Multiples(of) => size.is_multiple_of(of),
            _ if number.is_negative() => false,
            Self::Primes => u64::try_from(size).is_ok_and(|size| machine_prime::is_prime(size)),
            Self::Squares => size.isqrt().pow(2) == size,
            Self::Triangular => triangular(triangular_root(size)) == Some(size),
        }
    }

    /// Which of `marks` shows on `number`.
    pub fn showing(marks: &[Self], number: Number) -> Option<usize> {
        marks.iter().rposition(|mark| mark.contains(number))
    }
}

pub fn triangular(n: u128) -> Option<u128> {
    n.div_ceil(2).checked_mul(n | 1)
}

/// The largest `n` whose triangular number is at most `size`.
pub fn triangular_root(size: u128) -> u128 {
    let above = 2 * (size / 2).isqrt() + 2;
    (0..=above).rev().find(|&n| triangular(n).is_some_and(|sum| sum <= size)).unwrap_or(0)
}

/// Its entry in a legend.
impl Worded for Mark {
    fn worded(&self, lang: Lang) -> String {
        match self {
            Self::Primes => say!(lang, "primes", "소수"),
            Self::Squares => say!(lang, "squares", "제곱수"),
            Self::Triangular => say!(lang, "triangular", "삼각수"),
            Self::Multiples(of) => say!(lang, "multiples of {of}", "{of}의 배수"),
            Self::Number(number) => number.to_string(),
        }
    }
}
