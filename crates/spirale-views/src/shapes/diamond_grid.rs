//! The diamond in a grid. A ring that is r steps from the middle has 4r cells.

use spirale::Cell;
use spirale_text::lang::{Phrase, Text};
use spirale_text::phrase;

use super::facts::{Facts, Formulas, Origin, Outline};
use super::laps::Laps;
use super::polygon::{self, distances};
use crate::expr::{Expr, int, var};
use crate::tiling::Tiling;

pub struct DiamondGrid {
    pub size: u64,
}

impl DiamondGrid {
    /// The steps from the middle to the tips of a ring.
    fn radius(&self, ring: u64) -> Expr {
        int(self.size / 2) - var("k", ring)
    }
}

impl Facts for DiamondGrid {
    fn name(&self) -> Phrase {
        let size = self.size;
        phrase!("the {size}×{size} diamond", "{size}×{size} 마름모")
    }

    fn tiling(&self) -> Tiling {
        Tiling::Squares
    }

    fn gap_rule(&self) -> Option<Text> {
        Some(Text(
            "a cell is no more steps from the middle than a tip is",
            "한가운데에서 꼭짓점보다 멀지 않은 자리만 칸입니다",
        ))
    }

    fn outline(&self) -> Option<Outline> {
        Some(Outline::Diamond)
    }

    fn origin(&self) -> Origin {
        Origin::Border
    }

    fn array_cells(&self, _ring: u64) -> Expr {
        int(self.size) * int(self.size)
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

impl Formulas for DiamondGrid {
    fn ring_of(&self, cell: Cell, base: i64) -> Expr {
        let middle = (self.size / 2) as i64 + base;
        let (rows, cols) =
            distances(Cell::new(cell.row + base, cell.col + base), Cell::new(middle, middle));
        int(self.size / 2) - rows - cols
    }

    fn ring_of_rank(&self, rank: Expr) -> Expr {
        int(self.size / 2) - polygon::ring_of_rank(rank, 4)
    }

    fn cells_through(&self, ring: u64) -> Vec<Expr> {
        vec![int(2) * self.radius(ring) * (self.radius(ring) + int(1)) + int(1)]
    }

    fn side_steps(&self, ring: u64, _step: (i64, i64)) -> Expr {
        self.radius(ring)
    }
}
