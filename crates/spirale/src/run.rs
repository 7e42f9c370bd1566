use core::ops::Range;

use crate::geometry::Side;
use crate::{Cell, Rect};

/// A straight piece of the path with at least one cell: a side of a ring, or part of one.
///
/// ```text
/// 0 1 2    Ring 0 of this grid has four runs:
/// 7 . 3    0 1 2,  3 4,  5 6  and  7.
/// 6 5 4
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Run {
    pub(crate) first: Cell,
    pub(crate) step: (i64, i64),
    pub(crate) len: u64,
    pub(crate) index: u128,
}

impl Run {
    /// The cell with the smallest index.
    pub const fn first(self) -> Cell {
        self.first
    }

    /// The cell with the largest index.
    pub const fn last(self) -> Cell {
        self.first.stepped(self.step, self.len - 1)
    }

    /// From each cell to the next, as `(rows, columns)`.
    pub const fn step(self) -> (i64, i64) {
        self.step
    }

    /// How many cells it has.
    pub const fn cell_count(self) -> u64 {
        self.len
    }

    /// The indices of its cells.
    pub const fn indices(self) -> Range<u128> {
        self.index..self.index + self.len as u128
    }

    /// The part of `side` that is inside `rect`.
    #[inline]
    pub(crate) fn clip(side: Side, rect: Rect) -> Option<Self> {
        let mut offsets = 0..i128::from(side.len);
        let axes = [
            (side.first.0, side.step.0, rect.min.row, rect.max.row),
            (side.first.1, side.step.1, rect.min.col, rect.max.col),
        ];
        for (from, step, min, max) in axes {
            let (to_min, to_max) = (i128::from(min) - from, i128::from(max) - from);
            let (near, far) = if step < 0 { (-to_max, -to_min) } else { (to_min, to_max) };
            let (start, end) = match step.abs() {
                0 if near <= 0 && 0 <= far => continue,
                0 => return None,
                1 => (near, far + 1),
                _ => {
                    let stride = i128::from(step.abs());
                    (-(-near).div_euclid(stride), far.div_euclid(stride) + 1)
                }
            };
            offsets = offsets.start.max(start)..offsets.end.min(end);
            if offsets.is_empty() {
                return None;
            }
        }
        Some(Self::part(side, offsets.start as u64..offsets.end as u64))
    }

    /// For offsets whose cells are in the plane.
    #[inline]
    pub(crate) fn part(side: Side, offsets: Range<u64>) -> Self {
        let (row, col) = side.point(offsets.start);
        Self {
            first: Cell::new(row as i64, col as i64),
            step: side.step,
            len: offsets.end - offsets.start,
            index: side.index + u128::from(offsets.start),
        }
    }

    /// A walk's state between two runs. Users never see an empty run.
    pub(crate) const fn empty_at(index: u128) -> Self {
        Self { first: Cell::new(0, 0), step: (0, 0), len: 0, index }
    }

    /// Removes the first cell, which must exist, and returns it.
    #[inline]
    pub(crate) const fn pop_first(&mut self) -> Cell {
        let cell = self.first;
        self.first = cell.stepped(self.step, 1);
        self.len -= 1;
        self.index += 1;
        cell
    }
}
