//! The endless diamond. Ring k has the 4k cells that are k steps from the centre.

use spirale::Cell;
use spirale_text::lang::{Phrase, Text};
use spirale_text::phrase;

use super::facts::{Facts, Formulas, Origin, Outline};
use super::laps::Laps;
use super::polygon::{self, distances, span};
use crate::expr::{Expr, var};
use crate::tiling::Tiling;

const FIRST_RING_CELLS: u64 = 4;

pub struct Diamond {
    pub centre: Cell,
}

impl Facts for Diamond {
    fn name(&self) -> Phrase {
        phrase!("the diamond spiral", "마름모 소용돌이")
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
        false
    }

    fn laps(&self) -> Option<Laps> {
        None
    }

    fn turns_before(&self, _cell: Cell) -> Option<u128> {
        None
    }

    fn axial(&self, _cell: Cell) -> Option<(i64, i64)> {
        None
    }
}

impl Formulas for Diamond {
    fn ring_of(&self, cell: Cell, _base: i64) -> Expr {
        let (rows, cols) = distances(cell, self.centre);
        rows + cols
    }

    fn ring_of_rank(&self, rank: Expr) -> Expr {
        polygon::ring_of_rank(rank, FIRST_RING_CELLS)
    }

    fn cells_through(&self, ring: u64) -> Vec<Expr> {
        vec![Expr::one_plus_multiples(FIRST_RING_CELLS, ring)]
    }

    fn side_steps(&self, ring: u64, _step: (i64, i64)) -> Expr {
        var("k", ring)
    }
}
