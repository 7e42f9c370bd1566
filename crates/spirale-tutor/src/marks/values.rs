//! The whole numbers that a polynomial gives for n = 0, 1, 2, …
//!
//! It is cut into stretches that only rise or only fall, and each is searched.

use std::ops::RangeInclusive;

use super::polynomial::Polynomial;
use crate::search::first_where;

/// Up to this, a number times any divisor is well short of `HUGE`.
pub const LARGEST_VALUE: u128 = 10u128.pow(30);
/// No larger n gives a wanted value, and no larger value is told from this one.
const HUGE: i128 = 1 << 125;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Values {
    polynomial: Polynomial,
    /// The values of n between the stretches, from 0 to `HUGE`.
    turns: Vec<i128>,
}

impl Values {
    pub fn of(polynomial: Polynomial) -> Self {
        Self { turns: turns(&polynomial.terms), polynomial }
    }

    /// Visits those in `wanted`, some perhaps twice.
    pub fn each_in(&self, wanted: RangeInclusive<i128>, mut visit: impl FnMut(i128)) {
        let Polynomial { terms, divisor } = &self.polynomial;
        let (low, high) = wanted.into_inner();
        for stretch in self.turns.windows(2) {
            let (mut n, last) = (stretch[0], stretch[1]);
            // A falling stretch is searched as its negative.
            let sign = if at(terms, last) < at(terms, n) { -1 } else { 1 };
            let rising = |n| sign * at(terms, n);
            let (mut next, most) = if sign < 0 { (-high, -low) } else { (low, high) };
            while next <= most && rising(last) >= next * divisor {
                n = first_where(n, last, |n| rising(n) >= next * divisor);
                let value = rising(n).div_euclid(*divisor);
                if value <= most && value * divisor == rising(n) {
                    visit(sign * value);
                }
                next = value + 1;
            }
        }
    }
}

/// Once a sum saturates, the terms that are left are too small to change its sign.
fn at(terms: &[i128], n: i128) -> i128 {
    let value = terms.iter().rfold(0i128, |sum, &term| sum.saturating_mul(n).saturating_add(term));
    value.clamp(-HUGE, HUGE)
}

/// A polynomial turns where its difference changes sign, once at most in each stretch of that.
fn turns(terms: &[i128]) -> Vec<i128> {
    if terms.len() <= 2 {
        return vec![0, HUGE];
    }
    let rise = difference(terms);
    let mut all = vec![0];
    for stretch in turns(&rise).windows(2) {
        let (first, last) = (stretch[0], stretch[1]);
        let sign = at(&rise, first).signum();
        all.extend([first_where(first, last, |n| at(&rise, n).signum() == -sign), last]);
    }
    all.dedup();
    all
}

/// `p(n + 1) − p(n)`.
fn difference(terms: &[i128]) -> Vec<i128> {
    let mut shifted = terms.to_vec();
    for lowest in 0..terms.len() {
        for power in (lowest..terms.len() - 1).rev() {
            shifted[power] += shifted[power + 1];
        }
    }
    (0..terms.len() - 1).map(|power| shifted[power] - terms[power]).collect()
}
