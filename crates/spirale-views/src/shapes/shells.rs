//! The corner shape. Ring k is an L of 2k + 1 cells, and completes a square of side k + 1.

use spirale::Cell;
use spirale_text::lang::{Phrase, Text};
use spirale_text::phrase;

use super::facts::{Facts, Formulas, Origin, Outline};
use super::laps::Laps;
use super::polygon::distances;
use crate::expr::{Expr, int, var};
use crate::tiling::Tiling;

pub struct Shells {
    /// The cell of ring 0.
    pub corner: Cell,
    /// `None` if it is endless.
    pub size: Option<u64>,
}

impl Facts for Shells {
    fn name(&self) -> Phrase {
        match self.size {
            Some(size) => phrase!("the {size}×{size} corner shape", "{size}×{size} ㄱ자 모양"),
            None => phrase!("the corner shape", "ㄱ자 모양"),
        }
    }

    fn tiling(&self) -> Tiling {
        Tiling::Squares
    }

    fn gap_rule(&self) -> Option<Text> {
        Some(Text(
            "it fills only the quarter of the plane between its first two directions",
            "처음 두 방향 사이에 있는, 평면의 4분의 1만 채웁니다",
        ))
    }

    fn outline(&self) -> Option<Outline> {
        Some(Outline::Square)
    }

    fn origin(&self) -> Origin {
        Origin::Corner
    }

    fn array_cells(&self, ring: u64) -> Expr {
        self.size.map_or_else(|| int(ring) + int(1), int).squared()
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

impl Formulas for Shells {
    fn ring_of(&self, cell: Cell, base: i64) -> Expr {
        let shown = |cell: Cell| Cell::new(cell.row + base, cell.col + base);
        let (rows, cols) = distances(shown(cell), shown(self.corner));
        Expr::max(&[rows, cols])
    }

    fn ring_of_rank(&self, rank: Expr) -> Expr {
        rank.ceil_sqrt() - int(1)
    }

    fn cells_through(&self, ring: u64) -> Vec<Expr> {
        vec![(var("k", ring) + int(1)).squared()]
    }

    fn side_steps(&self, ring: u64, _step: (i64, i64)) -> Expr {
        var("k", ring)
    }
}
