//! The triangle. Inside ring k lies a triangle whose side is 3k shorter.

use spirale::{Cell, Spiral};

use super::facts::{Facts, Outline};
use super::laps::{Laps, inner_side};
use super::polygon::triangular_side;
use crate::expr::{Expr, int};
use crate::lang::{Phrase, Text};
use crate::phrase;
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

    fn ring_of(&self, cell: Cell, base: i64) -> Expr {
        let (row, col) = (cell.row + base, cell.col + base);
        let to_bottom = int(self.size - 1 + base as u64) - int(row);
        Expr::min(&[int(col).shifted((-base).into()), to_bottom, int(row) - int(col)])
    }

    fn ring_of_rank(&self, rank: Expr) -> Expr {
        (int(self.size) - triangular_side(rank)).floor_over(SHRINK)
    }

    fn cells_through(&self, ring: u64) -> Vec<Expr> {
        let inner = |side| inner_side(side, SHRINK, ring);
        vec![(inner(self.size) * inner(self.size + 1)).over(2)]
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
}
