//! The triangle. Inside ring k lies a triangle whose side is 3k shorter.

use spirale::{Cell, Spiral};
use spirale_text::lang::{Phrase, Text};
use spirale_text::phrase;

use super::facts::{Facts, Formulas, Origin, Outline};
use super::laps::{Laps, inner_side};
use super::polygon::triangular_side;
use crate::expr::{Expr, int, var};
use crate::tiling::Tiling;

const SHRINK: u64 = 3;

pub struct Triangle {
    pub spiral: spirale::Triangle,
    pub size: u64,
}

impl Facts for Triangle {
    fn name(&self) -> Phrase {
        let size = self.size;
        phrase!("the {size}×{size} triangle", "{size}×{size} 삼각형")
    }

    fn tiling(&self) -> Tiling {
        Tiling::Squares
    }

    fn gap_rule(&self) -> Option<Text> {
        Some(Text("a cell's column is at most its row", "열 번호가 행 번호 이하인 자리만 칸입니다"))
    }

    fn outline(&self) -> Option<Outline> {
        Some(Outline::Triangle)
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
        Laps::new(self.spiral.shape(), self.spiral.layout(), &[0, 1, 2], SHRINK)
    }

    fn turns_before(&self, _cell: Cell) -> Option<u128> {
        None
    }

    fn axial(&self, _cell: Cell) -> Option<(i64, i64)> {
        None
    }
}

impl Formulas for Triangle {
    fn ring_of(&self, cell: Cell, base: i64) -> Expr {
        let (row, col) = (var("row", cell.row + base), var("col", cell.col + base));
        let to_bottom = var("n", self.size).shifted((base - 1).into()) - row.clone();
        Expr::min(&[col.clone().shifted((-base).into()), to_bottom, row - col])
    }

    fn ring_of_rank(&self, rank: Expr) -> Expr {
        (var("n", self.size) - triangular_side(rank)).floor_over(SHRINK)
    }

    fn cells_through(&self, ring: u64) -> Vec<Expr> {
        let inner = inner_side(var("n", self.size), SHRINK, ring);
        vec![(inner.clone() * (inner + int(1))).over(2)]
    }

    fn side_steps(&self, ring: u64, _step: (i64, i64)) -> Expr {
        inner_side(var("n", self.size), SHRINK, ring) - int(1)
    }
}
