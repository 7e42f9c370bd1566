//! The endless square spiral. Ring k has 8k cells, and completes a square of side 2k + 1.

use spirale::{Cell, Spiral};
use spirale_text::lang::{Phrase, Text};
use spirale_text::phrase;

use super::facts::{Facts, Formulas, Origin, Outline};
use super::laps::Laps;
use super::polygon::{distances, span};
use crate::expr::{Expr, int, var};
use crate::tiling::Tiling;

pub struct Endless {
    pub spiral: spirale::Endless,
    pub centre: Cell,
}

impl Facts for Endless {
    fn name(&self) -> Phrase {
        phrase!("the square spiral", "사각 소용돌이")
    }

    fn tiling(&self) -> Tiling {
        Tiling::Squares
    }

    fn gap_rule(&self) -> Option<Text> {
        None
    }

    fn outline(&self) -> Option<Outline> {
        None
    }

    fn origin(&self) -> Origin {
        Origin::Centre
    }

    fn array_cells(&self, ring: u64) -> Expr {
        span(ring, 2).squared()
    }

    fn peaks_at_corners(&self) -> bool {
        true
    }

    fn laps(&self) -> Option<Laps> {
        None
    }

    // The path turns at a ring's first cell, and at the end of each side but the last.
    fn turns_before(&self, cell: Cell) -> Option<u128> {
        let (index, ring) = (self.spiral.index_of(cell)?, self.spiral.ring_of(cell)?);
        let has_left_first = index > self.spiral.ring_indices(ring)?.start;
        let whole_sides = self.spiral.runs(ring).filter(|run| run.indices().end <= index).count();
        let in_ring = u128::from(has_left_first) + whole_sides as u128;
        Some(4 * u128::from(ring.saturating_sub(1)) + in_ring)
    }

    fn axial(&self, _cell: Cell) -> Option<(i64, i64)> {
        None
    }
}

impl Formulas for Endless {
    fn ring_of(&self, cell: Cell, _base: i64) -> Expr {
        let (rows, cols) = distances(cell, self.centre);
        Expr::max(&[rows, cols])
    }

    fn ring_of_rank(&self, rank: Expr) -> Expr {
        rank.ceil_sqrt().floor_over(2)
    }

    fn cells_through(&self, ring: u64) -> Vec<Expr> {
        vec![(int(2) * var("k", ring) + int(1)).squared(), Expr::one_plus_multiples(8, ring)]
    }

    fn side_steps(&self, ring: u64, _step: (i64, i64)) -> Expr {
        int(2) * var("k", ring)
    }
}
