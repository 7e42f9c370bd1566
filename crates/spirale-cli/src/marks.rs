//! `--mark`: sets of numbers that stand out.

use std::fmt;

use clap::Args;
use spirale::{Number, Rect, Spiral};

use crate::args::Chosen;
use crate::error::{Result, quoted, refusal, refuse};
use spirale_tutor::input::parse_number;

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

#[derive(Args)]
pub struct MarkOption {
    /// Make numbers stand out: primes, squares, triangular, multiples:N or a NUMBER; repeatable
    #[arg(long, value_name = "WHAT", allow_negative_numbers = true)]
    mark: Vec<String>,
}

impl MarkOption {
    /// In the order given. Where a number is in several, the last one shows.
    pub fn get(&self, chosen: &Chosen, window: Rect) -> Result<Vec<Mark>> {
        let marks = self.mark.iter().map(|word| Mark::parse(word)).collect::<Result<Vec<_>>>()?;
        if marks.contains(&Mark::Primes)
            && let Some((_, last)) = chosen.spiral.index_range(window)
            && let largest = chosen.numbering.number(last)
            && largest > Number::from(1u128 << 64)
        {
            refuse!("--mark primes is exact only up to 2^64, and this window reaches {largest}";
                "choose a window whose numbers end by 18446744073709551616, or a smaller --start");
        }
        Ok(marks)
    }
}

impl Mark {
    fn parse(word: &str) -> Result<Self> {
        match word.split_once(':').unwrap_or((word, "")) {
            ("primes", "") => Ok(Self::Primes),
            ("squares", "") => Ok(Self::Squares),
            ("triangular", "") => Ok(Self::Triangular),
            ("multiples", of) => parse_number(of)
                .ok()
                .filter(|&of| of > Number::from(0u128))
                .map(|of| Self::Multiples(of.magnitude()))
                .ok_or_else(|| refusal!("--mark {} needs a whole number from 1", quoted(word); "for example: multiples:7")),
            _ => parse_number(word).map(Self::Number).map_err(|_| {
                refusal!("{} is not a mark", quoted(word); "use primes, squares, triangular, multiples:N or a number")
            }),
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

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Primes => f.write_str("primes"),
            Self::Squares => f.write_str("squares"),
            Self::Triangular => f.write_str("triangular"),
            Self::Multiples(of) => write!(f, "multiples of {of}"),
            Self::Number(number) => number.fmt(f),
        }
    }
}
