use core::iter::FusedIterator;
use core::ops::Range;

use crate::geometry::{Cursor, reorder};
use crate::iter::size_hint;
use crate::{Cell, Clipped, Rect, Run, Spiral};

/// The cells of a stretch of the path, in order. Every step and every jump takes constant time,
/// from either end.
///
/// ```text
/// 0 1 2
/// 5 4 3
/// ```
/// ```
/// use spirale::{Cell, Grid, Spiral};
///
/// let mut walk = Grid::new(2, 3)?.cells();
/// assert_eq!(walk.nth(3), Some(Cell::new(1, 2)));
/// assert_eq!(walk.next_back(), Some(Cell::new(1, 0)));
/// assert_eq!((walk.remaining(), walk.indices()), (1, 4..5));
/// # Ok::<(), spirale::Error>(())
/// ```
///
/// A walk can have more cells than `usize` counts, so it is no `ExactSizeIterator`.
/// [`remaining`](Walk::remaining) is its exact length. To go backwards over a part of it, choose
/// that part with [`Spiral::walk`], as in `spiral.walk(..n).rev()`.
#[derive(Clone, Debug)]
#[must_use = "a walk does nothing until it is iterated"]
pub struct Walk<S> {
    spiral: S,
    /// The straight cells that are ready to be yielded: `ready` of them, from `cell`.
    cell: Cell,
    step: (i64, i64),
    ready: u64,
    /// The indices after those.
    later: Range<u128>,
    /// The side that starts at `later.start`. After a jump it is unknown.
    cursor: Option<Cursor>,
}

impl<S: Spiral> Walk<S> {
    #[inline(always)]
    pub(crate) fn new(spiral: S, indices: Range<u128>) -> Self {
        let end = indices.end.min(spiral.walkable());
        let later = indices.start.min(end)..end;
        let (cell, step) = (Cell::new(0, 0), (0, 0));
        Self { spiral, cell, step, ready: 0, later, cursor: None }
    }

    #[inline(always)]
    fn keep(&mut self, indices: Range<u128>) {
        *self = Self::new(self.spiral, indices);
    }

    /// The spiral that is walked.
    #[inline]
    pub fn spiral(&self) -> S {
        self.spiral
    }

    /// The indices of the cells still to come. Pass them to [`Spiral::walk`] to resume.
    #[inline]
    pub fn indices(&self) -> Range<u128> {
        self.later.start - u128::from(self.ready)..self.later.end
    }

    /// Exactly how many cells are still to come.
    #[inline]
    pub fn remaining(&self) -> u128 {
        self.later.end - self.indices().start
    }

    /// Pairs each cell with its index on the whole path.
    pub fn indexed(self) -> impl Iterator<Item = (u128, Cell)> + Clone {
        self.indices().zip(self)
    }

    /// The same cells as straight runs.
    pub fn runs(self) -> impl Iterator<Item = Run> + Clone {
        let (spiral, mut indices, mut cursor) = (self.spiral, self.indices(), None);
        core::iter::from_fn(move || {
            let (next, run) =
                (!indices.is_empty()).then(|| run_from(spiral, cursor, indices.clone()))?;
            (cursor, indices.start) = (Some(next), run.indices().end);
            Some(run)
        })
    }

    /// Keeps only the cells inside `rect`, at no cost for the others.
    pub fn within(self, rect: Rect) -> Clipped<S> {
        Clipped::new(self.spiral, rect, self.indices())
    }

    /// Makes the next side ready.
    #[inline(always)]
    fn refill(&mut self) -> Option<()> {
        if self.later.is_empty() {
            return None;
        }
        let (cursor, run) = run_from(self.spiral, self.cursor, self.later.clone());
        (self.cursor, self.cell, self.step, self.ready) =
            (Some(cursor), run.first, run.step, run.len);
        self.later.start += u128::from(run.len);
        Some(())
    }
}

/// The straight cells that `indices` begin with, and the side after them. Takes everything by
/// value, so that no pointer into the walk escapes and its fields can live in registers.
#[cold]
#[inline(never)]
fn run_from<S: Spiral>(spiral: S, cursor: Option<Cursor>, indices: Range<u128>) -> (Cursor, Run) {
    let mut cursor = cursor.unwrap_or_else(|| {
        let place = spiral.place_at(reorder(&spiral, indices.start));
        Cursor { ring: place.ring, side: place.side }
    });
    loop {
        let side = cursor.side(&spiral);
        cursor = cursor.next(&spiral);
        if side.len > 0 {
            let end = (indices.end - side.index).min(side.len.into());
            return (cursor, Run::part(side, (indices.start - side.index) as u64..end as u64));
        }
    }
}

impl<S: Spiral> Iterator for Walk<S> {
    type Item = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        if self.ready == 0 {
            self.refill()?;
        }
        let cell = self.cell;
        self.cell = cell.stepped(self.step, 1);
        self.ready -= 1;
        Some(cell)
    }

    #[inline]
    fn fold<B, F: FnMut(B, Cell) -> B>(mut self, mut total: B, mut add: F) -> B {
        loop {
            let (cell, ready) = (self.cell, self.ready);
            // A constant step lets the compiler treat each side like a hand-written loop.
            let mut along =
                |step, total| (0..ready).fold(total, |total, i| add(total, cell.stepped(step, i)));
            total = match self.step {
                (0, 1) => along((0, 1), total),
                (0, -1) => along((0, -1), total),
                (1, 0) => along((1, 0), total),
                (-1, 0) => along((-1, 0), total),
                step => along(step, total),
            };
            if self.refill().is_none() {
                return total;
            }
        }
    }

    #[inline]
    fn nth(&mut self, skipped: usize) -> Option<Cell> {
        let skipped = skipped as u64;
        if skipped < self.ready {
            self.cell = self.cell.stepped(self.step, skipped);
            self.ready -= skipped;
        } else {
            let Range { start, end } = self.indices();
            self.keep(start.saturating_add(skipped.into())..end);
        }
        self.next()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        size_hint(self.remaining())
    }

    /// # Panics
    /// If there are more cells than `usize` counts.
    fn count(self) -> usize {
        self.remaining().try_into().expect("more cells than usize counts; use remaining()")
    }

    fn last(self) -> Option<Cell> {
        self.spiral.cell_at(self.indices().next_back()?)
    }
}

impl<S: Spiral> DoubleEndedIterator for Walk<S> {
    #[inline]
    fn next_back(&mut self) -> Option<Cell> {
        self.nth_back(0)
    }

    #[inline]
    fn nth_back(&mut self, skipped: usize) -> Option<Cell> {
        let Range { start, end } = self.indices();
        let index = end.checked_sub(skipped as u128 + 1).filter(|&index| index >= start);
        self.keep(start..index.unwrap_or(start));
        self.spiral.cell_at(index?)
    }
}

impl<S: Spiral> FusedIterator for Walk<S> {}
