//! The rectangular grid. Inside ring k lies a grid with 2k fewer rows and 2k fewer columns.

use spirale::{Cell, Spiral};
use spirale_text::lang::{Phrase, Text};
use spirale_text::phrase;

use super::facts::{Facts, Formulas, Origin, Outline};
use super::laps::{Laps, inner_side};
use crate::expr::{Expr, int, var};
use crate::tiling::Tiling;

const SHRINK: u64 = 2;

pub struct Grid {
    pub spiral: spirale::Grid,
    pub rows: u64,
    pub cols: u64,
}

impl Facts for Grid {
    fn name(&self) -> Phrase {
        let Self { rows, cols, .. } = self;
        phrase!("the {rows}×{cols} grid", "{rows}×{cols} 격자")
    }

    fn tiling(&self) -> Tiling {
        Tiling::Squares
    }

    fn gap_rule(&self) -> Option<Text> {
        None
    }

    fn outline(&self) -> Option<Outline> {
        Some(Outline::Rectangle)
    }

    fn origin(&self) -> Origin {
        Origin::Border
    }

    fn array_cells(&self, _ring: u64) -> Expr {
        int(self.rows) * int(self.cols)
    }

    fn peaks_at_corners(&self) -> bool {
        false
    }

    fn laps(&self) -> Option<Laps> {
        Laps::new(self.spiral.shape(), self.spiral.layout(), &[0, 1, 1, 2], SHRINK)
    }

    fn turns_before(&self, _cell: Cell) -> Option<u128> {
        None
    }

    fn axial(&self, _cell: Cell) -> Option<(i64, i64)> {
        None
    }
}

impl Formulas for Grid {
    fn ring_of(&self, cell: Cell, base: i64) -> Expr {
        let (row, col) = (var("row", cell.row + base), var("col", cell.col + base));
        let from_first = |at: &Expr| at.clone().shifted((-base).into());
        let to_last = |len: Expr, at: &Expr| len.shifted((base - 1).into()) - at.clone();
        Expr::min(&[
            from_first(&row),
            from_first(&col),
            to_last(var("rows", self.rows), &row),
            to_last(var("cols", self.cols), &col),
        ])
    }

    fn ring_of_rank(&self, rank: Expr) -> Expr {
        let Self { rows, cols, .. } = *self;
        if rows == cols {
            return (var("rows", rows) - rank.ceil_sqrt()).floor_over(2);
        }
        let inner_sides =
            ((var("rows", rows) - var("cols", cols)).squared() + int(4) * rank).ceil_sqrt();
        (var("rows", rows) + var("cols", cols) - inner_sides).floor_over(4)
    }

    fn cells_through(&self, ring: u64) -> Vec<Expr> {
        let inner = |side| inner_side(side, SHRINK, ring);
        vec![inner(var("rows", self.rows)) * inner(var("cols", self.cols))]
    }

    fn side_steps(&self, ring: u64, step: (i64, i64)) -> Expr {
        let along = if step.0 == 0 { var("cols", self.cols) } else { var("rows", self.rows) };
        inner_side(along, SHRINK, ring) - int(1)
    }
}
