//! The cells of a rectangle and of a run, and the lengths of iterators.

use core::iter::FusedIterator;

use crate::{Cell, Rect, Run};

/// The cells of a [`Rect`], row by row.
///
/// ```
/// use spirale::{Cell, Rect};
///
/// let cells: Vec<Cell> = Rect::new((0, 5), (1, 6))?.into_iter().collect();
/// assert_eq!(cells, [(0, 5), (0, 6), (1, 5), (1, 6)].map(Cell::from));
/// # Ok::<(), spirale::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "it does nothing until it is iterated"]
pub struct RectCells {
    rect: Rect,
    next: Cell,
    left: u128,
}

impl IntoIterator for Rect {
    type Item = Cell;
    type IntoIter = RectCells;

    fn into_iter(self) -> RectCells {
        RectCells { rect: self, next: self.min, left: self.area() }
    }
}

impl Iterator for RectCells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        self.left = self.left.checked_sub(1)?;
        let cell = self.next;
        self.next = match cell.col == self.rect.max.col {
            true => Cell::new(cell.row.wrapping_add(1), self.rect.min.col),
            false => cell.stepped((0, 1), 1),
        };
        Some(cell)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        size_hint(self.left)
    }
}

impl FusedIterator for RectCells {}

/// The cells of a [`Run`], in path order.
#[derive(Clone, Debug)]
#[must_use = "it does nothing until it is iterated"]
pub struct RunCells(Run);

impl IntoIterator for Run {
    type Item = Cell;
    type IntoIter = RunCells;

    fn into_iter(self) -> RunCells {
        RunCells(self)
    }
}

impl Iterator for RunCells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        (self.0.len > 0).then(|| self.0.pop_first())
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        size_hint(self.0.len.into())
    }
}

impl DoubleEndedIterator for RunCells {
    #[inline]
    fn next_back(&mut self) -> Option<Cell> {
        self.0.len = self.0.len.checked_sub(1)?;
        Some(self.0.first.stepped(self.0.step, self.0.len))
    }
}

impl FusedIterator for RunCells {}

/// For an iterator that can be longer than `usize` counts, and so is no `ExactSizeIterator`.
#[inline]
pub(crate) fn size_hint(left: u128) -> (usize, Option<usize>) {
    let exact = usize::try_from(left).ok();
    (exact.unwrap_or(usize::MAX), exact)
}

/// An iterator over a table in memory, whose length therefore fits in `usize`.
#[derive(Clone)]
pub(crate) struct Exact<I>(pub I);

impl<I: Iterator> Iterator for Exact<I> {
    type Item = I::Item;

    #[inline]
    fn next(&mut self) -> Option<I::Item> {
        self.0.next()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }

    #[inline]
    fn fold<B, F: FnMut(B, I::Item) -> B>(self, total: B, add: F) -> B {
        self.0.fold(total, add)
    }
}

impl<I: DoubleEndedIterator> DoubleEndedIterator for Exact<I> {
    #[inline]
    fn next_back(&mut self) -> Option<I::Item> {
        self.0.next_back()
    }
}

impl<I: Iterator> ExactSizeIterator for Exact<I> {}
