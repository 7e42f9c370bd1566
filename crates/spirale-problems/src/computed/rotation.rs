//! Turns each ring of a table.

use spirale::{AnySpiral, Cell, Spiral};

/// For each ring in path order, its cells and the table's values in them.
pub fn rings_of(spiral: AnySpiral, table: &[i128]) -> impl Iterator<Item = Vec<(Cell, i128)>> {
    let cols = spiral.bounds().map_or(0, |bounds| bounds.cols() as usize);
    let with_value =
        move |cell: Cell| Some((cell, *table.get(cell.row as usize * cols + cell.col as usize)?));
    let mut next = 0;
    std::iter::from_fn(move || {
        let ring = spiral.ring(spiral.ring_at(next)?);
        next = ring.indices().end;
        ring.map(with_value).collect()
    })
}

/// The table's values in path order, once each has moved `by` cells back along its ring.
pub fn rotated(spiral: AnySpiral, table: &[i128], by: i128) -> Vec<i128> {
    let turned = |mut ring: Vec<(Cell, i128)>| {
        let shift = by.rem_euclid(ring.len() as i128);
        ring.rotate_left(shift as usize);
        ring.into_iter().map(|(_, value)| value)
    };
    rings_of(spiral, table).flat_map(turned).collect()
}
