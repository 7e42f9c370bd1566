//! The directions and the sides of a spiral, all read from the library.

use spirale::{AnySpiral, Cell, Layout, Spiral, Winding};
use spirale_text::lang::Text;
use spirale_views::spiral::Numbered;

pub type Offset = (i64, i64);

/// Large enough for the first rings to have all their sides.
pub const ROOMY: u64 = 99;

pub const SIDES: [&str; 4] = ["side1", "side2", "side3", "side4"];

/// A side of a square ring, in the order in which `at` and `find` count along them.
#[derive(Clone, Copy)]
pub struct Side {
    pub part: &'static str,
    pub step: Offset,
    /// The corner that it leaves: -1 for the top or the left, and 1 for the others.
    pub corner: Offset,
}

pub fn sides(numbered: Numbered) -> Vec<Side> {
    let steps: Vec<Offset> = match numbered.is_grid() {
        true => ways(roomy(numbered, Some(Winding::Inward)), 4),
        false => {
            let back = numbered.spiral.runs(1).map(|run| (-run.step().0, -run.step().1));
            Vec::from_iter(back).into_iter().rev().collect()
        }
    };
    // A side starts behind both its own step and the next side's.
    let side = |(nth, &step): (usize, &Offset)| {
        let next = steps[(nth + 1) % 4];
        Side { part: SIDES[nth], step, corner: (-step.0 - next.0, -step.1 - next.1) }
    };
    steps.iter().enumerate().map(side).collect()
}

impl Side {
    pub fn is_level(self) -> bool {
        self.step.0 == 0
    }

    pub fn name(self) -> Text {
        match (self.is_level(), if self.is_level() { self.corner.0 } else { self.corner.1 }) {
            (true, -1) => Text("top", "윗변"),
            (true, _) => Text("bottom", "아랫변"),
            (false, -1) => Text("left", "왼쪽 변"),
            (false, _) => Text("right", "오른쪽 변"),
        }
    }

    /// The variables of a grid's ring that name its first corner.
    pub fn edges(self) -> (&'static str, &'static str) {
        let (row, col) = self.corner;
        (if row < 0 { "top" } else { "bottom" }, if col < 0 { "left" } else { "right" })
    }

    pub fn length(self) -> &'static str {
        if self.is_level() { "width" } else { "height" }
    }
}

/// The same spiral, large enough to show its pattern. An outward grid can be had read backwards.
pub fn roomy(numbered: Numbered, wanted: Option<Winding>) -> AnySpiral {
    let Layout::Grid { corner, turn, winding, .. } = numbered.spiral.layout() else {
        return numbered.spiral;
    };
    let wanted = wanted.unwrap_or(winding);
    let turn = if wanted == winding { turn } else { turn.opposite() };
    let layout = Layout::Grid { rows: ROOMY, cols: ROOMY, corner, turn, winding: wanted };
    AnySpiral::new(numbered.spiral.shape(), layout).unwrap_or(numbered.spiral)
}

/// The directions of a path's first runs.
pub fn ways(spiral: AnySpiral, count: usize) -> Vec<Offset> {
    let pairs = spiral.cells().zip(spiral.cells().skip(1)).take(4 * ROOMY as usize);
    let mut ways = Vec::from_iter(pairs.map(|(a, b)| (b.row - a.row, b.col - a.col)));
    ways.dedup();
    ways.truncate(count);
    ways
}

pub fn centre(numbered: Numbered) -> Cell {
    numbered.spiral.cell_at(0).unwrap_or_default()
}
