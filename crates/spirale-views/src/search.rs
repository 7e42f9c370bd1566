//! Bisection over whole numbers.

/// The first of `from..end` that passes, or `end`, given that all after it pass too. It takes time
/// logarithmic in the answer's distance from `from`.
pub fn first_where(from: i128, end: i128, passes: impl Fn(i128) -> bool) -> i128 {
    let (mut low, mut high, mut leap) = (from, from, 1i128);
    while high < end && !passes(high) {
        (low, high) = (high + 1, high.saturating_add(leap).min(end));
        leap = leap.saturating_mul(2);
    }
    while low < high {
        let middle = low + (high - low) / 2;
        if passes(middle) { high = middle } else { low = middle + 1 }
    }
    high
}
