//! Exact integer square roots.

/// The largest integer whose square is at most `n`.
#[inline]
pub(crate) fn floor_sqrt(n: u128) -> u64 {
    // IEEE 754 rounds a root correctly, and below 2⁵² rounding cannot reach the next integer.
    #[cfg(feature = "std")]
    if n < 1 << 52 {
        return (n as i64 as f64).sqrt() as u32 as u64;
    }
    wide_sqrt(n)
}

#[cfg_attr(feature = "std", cold)]
fn wide_sqrt(n: u128) -> u64 {
    u64::try_from(n).map_or_else(|_| n.isqrt() as u64, u64::isqrt)
}

/// `1 + 2 + … + n`, for `n` below `u64::MAX`.
#[inline]
pub(crate) const fn triangular(n: u64) -> u128 {
    n as u128 * (n + 1) as u128 / 2
}

/// The smallest `k` for which `triangular(k) > n`, for `n` below 2¹²⁵.
#[inline]
pub(crate) fn triangular_above(n: u128) -> u64 {
    floor_sqrt(8 * n + 1).div_ceil(2)
}

#[cfg(test)]
mod tests {
    use super::floor_sqrt;

    #[test]
    fn root_is_exact_on_both_sides_of_a_square() {
        let near_powers = (2..64).flat_map(|bits| [(1 << bits) - 1, 1 << bits, (1 << bits) + 1]);
        for root in near_powers.chain((1 << 26) - 2000..(1 << 26) + 2000).chain([u64::MAX]) {
            let square = u128::from(root).pow(2);
            assert_eq!((floor_sqrt(square - 1), floor_sqrt(square)), (root - 1, root));
        }
    }
}
