//! The sum of a square grid's diagonals, in constant time.

use num_bigint::BigInt;
use spirale::{Cell, Number, Spiral};
use spirale_views::spiral::Numbered;

/// The middle cell counts once. A ring's four corners add up to a quadratic in the ring's number,
/// so three rings fix the sum of them all.
pub fn diagonal_sum(numbered: &Numbered) -> Option<BigInt> {
    let bounds = numbered.spiral.bounds().filter(|bounds| bounds.rows() == bounds.cols())?;
    let (last, rings) = (bounds.bottom_right().row, bounds.rows() / 2);
    let number = |cell| numbered.number_in(cell).map(unbounded);
    let corners = |ring: i64| -> Option<BigInt> {
        let lines = [ring, last - ring];
        let cells = lines.into_iter().flat_map(|row| lines.map(|col| Cell::new(row, col)));
        if (ring as u64) < rings { cells.map(number).sum() } else { Some(BigInt::ZERO) }
    };
    let (first, second, third) = (corners(0)?, corners(1)?, corners(2)?);
    let (rise, bend) = (&second - &first, third - 2 * &second + &first);
    let count = BigInt::from(rings);
    let pairs: BigInt = &count * (&count - 1) / 2;
    let triples: BigInt = &pairs * (&count - 2) / 3;
    let middle = if last % 2 == 0 { number(Cell::new(last / 2, last / 2))? } else { BigInt::ZERO };
    Some(first * count + rise * pairs + bend * triples + middle)
}

fn unbounded(number: Number) -> BigInt {
    let size = BigInt::from(number.magnitude());
    if number.is_negative() { -size } else { size }
}
