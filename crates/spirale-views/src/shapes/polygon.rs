//! Formulas for the endless shapes whose ring k has k times as many cells as ring 1.

use spirale::Cell;

use crate::expr::{Expr, int, var};

/// How many rows and how many columns a cell is from the centre.
pub fn distances(cell: Cell, centre: Cell) -> (Expr, Expr) {
    let from = |line: Expr, origin: i64| line.shifted((-origin).into()).abs();
    (from(var("row", cell.row), centre.row), from(var("col", cell.col), centre.col))
}

/// The smallest `k` for which `1 + 2 + … + k` is at least `cells`.
pub fn triangular_side(cells: Expr) -> Expr {
    (int(8) * cells + int(1)).ceil_sqrt().floor_over(2)
}

pub fn ring_of_rank(rank: Expr, first_ring_cells: u64) -> Expr {
    triangular_side((rank - int(1)).ceil_over(first_ring_cells))
}

/// The rows or the columns that rings up to `ring` span, if each adds `per_ring`.
pub fn span(ring: u64, per_ring: u64) -> Expr {
    int(per_ring) * int(ring) + int(1)
}
