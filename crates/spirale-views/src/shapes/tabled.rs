//! The endless shapes that have pictures and problems, and no formulas to teach. Their facts are
//! read off their first rings.

use spirale::{AnySpiral, Cell, Direction, Layout, Spiral};
use spirale_text::lang::{Phrase, Text};

use super::facts::{Facts, Origin, Outline};
use super::hex;
use super::laps::Laps;
use crate::expr::{Expr, int};
use crate::tiling::Tiling;

pub struct Tabled {
    name: Text,
    /// The same spiral around `(0, 0)`, where its first rings are whole.
    centred: AnySpiral,
    first: Direction,
}

impl Tabled {
    pub fn of(spiral: AnySpiral) -> Option<Self> {
        let name = match spiral {
            AnySpiral::Bar(_) => Text("the wider square spiral", "길쭉한 사각 소용돌이"),
            AnySpiral::Pyramid(_) => Text("the pyramid spiral", "피라미드 소용돌이"),
            AnySpiral::Pentagon(_) => Text("the pentagon spiral", "오각 소용돌이"),
            AnySpiral::Heptagon(_) => Text("the heptagon spiral", "칠각 소용돌이"),
            AnySpiral::Octagram(_) => Text("the octagram spiral", "팔각별 소용돌이"),
            AnySpiral::Anvil(_) => Text("the anvil spiral", "모루 소용돌이"),
            AnySpiral::EndlessTriangle(_) => Text("the triangle spiral", "삼각 소용돌이"),
            _ => return None,
        };
        let mut layout = spiral.layout();
        let (Layout::Endless { first, ref mut centre, .. }
        | Layout::Bar { first, ref mut centre, .. }) = layout
        else {
            return None;
        };
        *centre = Cell::default();
        Some(Self { name, centred: AnySpiral::new(spiral.shape(), layout).ok()?, first })
    }

    /// Hexagons leave a gap beside each cell.
    fn has_gaps(&self) -> bool {
        self.centred.index_of(Cell::new(0, 1)).is_none()
    }

    /// The rows or the columns that rings up to `ring` span.
    fn span(&self, ring: u64, axis: fn(Cell) -> i64) -> Expr {
        let measured = |ring| {
            let ends = self.centred.runs(ring).flat_map(|run| [run.first(), run.last()]).map(axis);
            let (low, high) = ends.fold((0, 0), |(low, high), at| (at.min(low), at.max(high)));
            high.abs_diff(low) + 1
        };
        int(measured(1) - measured(0)) * int(ring) + int(measured(0))
    }
}

impl Facts for Tabled {
    fn name(&self) -> Phrase {
        Phrase::of(self.name)
    }

    fn tiling(&self) -> Tiling {
        if self.has_gaps() { hex::tiling(self.first) } else { Tiling::Squares }
    }

    fn gap_rule(&self) -> Option<Text> {
        self.has_gaps().then_some(hex::GAP_RULE)
    }

    fn outline(&self) -> Option<Outline> {
        None
    }

    fn origin(&self) -> Origin {
        Origin::Centre
    }

    fn array_cells(&self, ring: u64) -> Expr {
        self.span(ring, |cell| cell.row) * self.span(ring, |cell| cell.col)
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
