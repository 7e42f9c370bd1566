//! The rectangular grid. Inside ring k lies a grid with 2k fewer rows and 2k fewer columns.

use spirale::{Cell, Spiral};

use super::facts::{Facts, Outline};
use super::laps::{Laps, inner_side};
use crate::expr::{Expr, int};
use crate::lang::{Phrase, Text};
use crate::phrase;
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

    fn ring_of(&self, cell: Cell, base: i64) -> Expr {
        let from_first = |at: i64| int(at + base).shifted((-base).into());
        let to_last = |len: u64, at: i64| int(len - 1 + base as u64) - int(at + base);
        Expr::min(&[
            from_first(cell.row),
            from_first(cell.col),
            to_last(self.rows, cell.row),
            to_last(self.cols, cell.col),
        ])
    }

    fn ring_of_rank(&self, rank: Expr) -> Expr {
        let Self { rows, cols, .. } = *self;
        if rows == cols {
            return (int(rows) - rank.ceil_sqrt()).floor_over(2);
        }
        let inner_sides = ((int(rows) - int(cols)).squared() + int(4) * rank).ceil_sqrt();
        (int(rows) + int(cols) - inner_sides).floor_over(4)
    }

    fn cells_through(&self, ring: u64) -> Vec<Expr> {
        vec![inner_side(self.rows, SHRINK, ring) * inner_side(self.cols, SHRINK, ring)]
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
}
