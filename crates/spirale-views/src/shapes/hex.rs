//! The endless spiral of hexagons. Ring k has 6k cells, and the first step's axis is doubled.

use spirale::{Cell, Direction};
use spirale_text::lang::{Phrase, Text};
use spirale_text::phrase;

use super::facts::{Facts, Formulas, Origin, Outline};
use super::laps::Laps;
use super::polygon::{self, distances, span};
use crate::expr::{Expr, var};
use crate::tiling::Tiling;

const FIRST_RING_CELLS: u64 = 6;

pub const GAP_RULE: Text = Text(
    "a cell's row + col is an even distance from the centre's",
    "행과 열을 더한 값의 홀짝이 가운데 칸과 같은 자리에만 칸이 있습니다",
);

pub fn tiling(first: Direction) -> Tiling {
    match first {
        Direction::Up | Direction::Down => Tiling::FlatHexagons,
        Direction::Left | Direction::Right => Tiling::PointyHexagons,
    }
}

pub struct Hex {
    pub spiral: spirale::Hex,
    pub centre: Cell,
    pub first: Direction,
}

impl Hex {
    fn doubles_rows(&self) -> bool {
        self.tiling() == Tiling::FlatHexagons
    }
}

impl Facts for Hex {
    fn name(&self) -> Phrase {
        phrase!("the hex spiral", "육각 소용돌이")
    }

    fn tiling(&self) -> Tiling {
        tiling(self.first)
    }

    fn gap_rule(&self) -> Option<Text> {
        Some(GAP_RULE)
    }

    fn outline(&self) -> Option<Outline> {
        None
    }

    fn origin(&self) -> Origin {
        Origin::Centre
    }

    fn array_cells(&self, ring: u64) -> Expr {
        span(ring, 2) * span(ring, 4)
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

    fn axial(&self, cell: Cell) -> Option<(i64, i64)> {
        self.spiral.to_axial(cell)
    }
}

impl Formulas for Hex {
    fn ring_of(&self, cell: Cell, _base: i64) -> Expr {
        let (rows, cols) = distances(cell, self.centre);
        let undoubled = if self.doubles_rows() { cols.clone() } else { rows.clone() };
        Expr::max(&[undoubled, (rows + cols).over(2)])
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
