//! A grid as a learner fills it from the outside: directions take turns, and each run is shorter
//! than it was a lap before. Only the first lap's directions come from the library.

use spirale::{AnySpiral, Cell, Layout, Spiral, Winding};

use crate::expr::{Expr, int, var};

/// Large enough for the outer ring of any shape to have all its sides.
const ROOMY_SIDE: u64 = 9;

pub struct Laps {
    first_lap: Vec<FirstRun>,
    shrink: i128,
    /// The row and the column one step before the first cell.
    pub outside: (i128, i128),
}

struct FirstRun {
    step: (i64, i64),
    len: i128,
}

/// One run, and where it leaves the walker.
#[derive(Clone, Copy)]
pub struct Stretch {
    pub step: (i64, i64),
    pub len: u64,
    pub end: Cell,
    /// Cells filled before this run.
    pub before: u128,
}

impl Laps {
    /// The runs of the first lap are `shorter_by` less than the grid's side along them, and those
    /// of each later lap `shrink` less again. An outward grid gets the laps of its inward twin.
    pub fn new(shape: &str, layout: Layout, shorter_by: &[i128], shrink: u64) -> Option<Self> {
        let Layout::Grid { rows, cols, corner, turn, winding } = layout else { return None };
        let turn = if winding == Winding::Outward { turn.opposite() } else { turn };
        let inward = |rows, cols| {
            let layout = Layout::Grid { rows, cols, corner, turn, winding: Winding::Inward };
            AnySpiral::new(shape, layout).ok()
        };
        let steps = inward(ROOMY_SIDE, ROOMY_SIDE)?.runs(0).map(|run| run.step());
        let first_run = |(step, less): ((i64, i64), &i128)| {
            let side = if step.0 == 0 { cols } else { rows };
            FirstRun { step, len: i128::from(side) - less }
        };
        let first_lap: Vec<FirstRun> = steps.zip(shorter_by).map(first_run).collect();
        let (first, (down, right)) = (inward(rows, cols)?.cell_at(0)?, first_lap.first()?.step);
        let outside = (i128::from(first.row - down), i128::from(first.col - right));
        Some(Self { first_lap, shrink: shrink.into(), outside })
    }

    /// The runs before the first whose length is 0.
    pub fn count(&self) -> u128 {
        let sides = self.first_lap.len() as u128;
        let first_empty = |(side, run): (u128, &FirstRun)| {
            (run.len.max(0) as u128).div_ceil(self.shrink as u128) * sides + side
        };
        (0..).zip(&self.first_lap).map(first_empty).min().unwrap_or(0)
    }

    /// Whole laps are skipped by their sum, since every lap moves the walker by the same amount.
    pub fn run(&self, nth: u128) -> Stretch {
        let sides = self.first_lap.len() as u128;
        let (laps, side) = ((nth / sides) as i128, (nth % sides) as usize);
        let ((mut row, mut col), mut filled) = (self.outside, 0);
        for (each, FirstRun { step, len }) in self.first_lap.iter().enumerate() {
            let times = laps + i128::from(each <= side);
            let cells = times * len - self.shrink * (times * (times - 1) / 2);
            row += i128::from(step.0) * cells;
            col += i128::from(step.1) * cells;
            filled += cells;
        }
        let len = self.first_lap[side].len - self.shrink * laps;
        Stretch {
            step: self.first_lap[side].step,
            len: len as u64,
            end: Cell::new(row as i64, col as i64),
            before: (filled - len) as u128,
        }
    }
}

/// What is left of a side inside `ring`, where each ring takes `shrink` from it.
pub fn inner_side(side: Expr, shrink: u64, ring: u64) -> Expr {
    side - int(shrink) * var("k", ring)
}
