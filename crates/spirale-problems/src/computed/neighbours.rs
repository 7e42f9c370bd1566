//! A path on which each cell holds the sum of its neighbours that are already filled.

use std::collections::HashMap;

use spirale::{AnySpiral, Cell, Spiral};

/// Each cell and its value, from 1 in the first. It ends where a value would pass 128 bits.
pub fn neighbour_sums(spiral: AnySpiral) -> impl Iterator<Item = (Cell, i128)> {
    let mut filled: HashMap<Cell, i128> = HashMap::new();
    spiral.cells().map_while(move |cell| {
        let near = |line: i64| line.saturating_sub(1)..=line.saturating_add(1);
        let block =
            near(cell.row).flat_map(|row| near(cell.col).map(move |col| Cell::new(row, col)));
        let mut values = block.filter_map(|other| filled.get(&other));
        let sum =
            values.try_fold(i128::from(filled.is_empty()), |sum, &value| sum.checked_add(value))?;
        filled.insert(cell, sum);
        Some((cell, sum))
    })
}
