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
    /// From n = 0 to `HUGE`.
    stretches: Vec<Stretch>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Stretch {
    first: i128,
    last: i128,
    /// A falling stretch is searched as its negative.
    sign: i128,
    /// At its last n, times `sign` and the divisor.
    top: i128,
}

impl Values {
    pub fn of(polynomial: Polynomial) -> Self {
        let (terms, mut stretches) = (&polynomial.terms, Vec::<Stretch>::new());
        for ends in turns(terms).windows(2) {
            let sign = if at(terms, ends[1]) < at(terms, ends[0]) { -1 } else { 1 };
            let joined = stretches.pop_if(|before| before.sign == sign);
            let (first, last) = (joined.map_or(ends[0], |before| before.first), ends[1]);
            stretches.push(Stretch { first, last, sign, top: sign * at(terms, last) });
        }
        Self { polynomial, stretches }
    }

    /// Visits those in `wanted`, some perhaps twice.
    pub fn each_in(&self, wanted: RangeInclusive<i128>, mut visit: impl FnMut(i128)) {
        let Polynomial { terms, divisor } = &self.polynomial;
        let (low, high) = wanted.into_inner();
        for &Stretch { first: mut n, last, sign, top } in &self.stretches {
            let rising = |n| sign * at(terms, n);
            let (mut next, most) = if sign < 0 { (-high, -low) } else { (low, high) };
            while next <= most && top >= next * divisor {
                n = first_where(n, last, |n| rising(n) >= next * divisor);
                let found = rising(n);
                let value = found.div_euclid(*divisor);
                if value <= most && value * divisor == found {
                    visit(sign * value);
                }
                next = value + 1;
            }
        }
    }
}

/// Once a sum saturates, the terms that are left are too small to change its sign.
fn at(terms: &[i128], n: i128) -> i128 {
    // A product of two 64-bit numbers needs no check, and is several times as quick.
    let times_n = |sum: i128| match (i64::try_from(sum), i64::try_from(n)) {
        (Ok(sum), Ok(n)) => i128::from(sum) * i128::from(n),
        _ => sum.saturating_mul(n),
    };
    let value = terms.iter().rfold(0, |sum, &term| times_n(sum).saturating_add(term));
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
