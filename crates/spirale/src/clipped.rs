use core::iter::FusedIterator;
use core::ops::Range;

use crate::geometry::Cursor;
use crate::{Cell, Rect, Run, Spiral, series};

/// In a rectangle wider than this, a ring's cells outweigh a look at each of its sides.
const THIN: u64 = 8;

/// The cells of a path that lie inside a rectangle, in path order.
///
/// Each cell costs constant time, the skipped ones cost nothing, and the walk ends. The centre
/// may be anywhere.
///
/// ```text
/// 4  3  2
/// 5 [0  1]
/// 6 [7  8]
/// ```
/// ```
/// use spirale::{Endless, Rect, Spiral};
///
/// let inside = Endless::default().within(Rect::new((0, 0), (1, 1))?);
/// let indices: Vec<u128> = inside.indexed().map(|(index, _)| index).collect();
/// assert_eq!(indices, [0, 1, 7, 8]);
/// # Ok::<(), spirale::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "a walk does nothing until it is iterated"]
pub struct Clipped<S> {
    spiral: S,
    rect: Rect,
    /// Narrowed to the first and the last index inside `rect`.
    indices: Range<u128>,
    cursor: Cursor,
    run: Run,
    /// One bit for each side that meets `rect` in some ring. A strip needs only one or two.
    sides: u32,
}

impl<S: Spiral> Clipped<S> {
    pub(crate) fn new(spiral: S, rect: Rect, indices: Range<u128>) -> Self {
        let (first, end) =
            spiral.index_range(rect).map_or((0, 0), |(first, last)| (first, last + 1));
        let indices = indices.start.max(first)..indices.end.min(end);
        let cursor = Cursor::entering(&spiral, spiral.ring_at(indices.start).unwrap_or(0));
        Self {
            spiral,
            rect,
            run: Run::empty_at(indices.start),
            indices,
            cursor,
            sides: sides_meeting(&spiral, rect),
        }
    }

    /// What `new` needs to make it again.
    #[cfg(feature = "serde")]
    pub(crate) fn parts(&self) -> (S, Rect, Range<u128>) {
        (self.spiral, self.rect, self.run.index..self.indices.end)
    }

    /// Skips to the first cell whose index is at least `index`, in constant time.
    pub fn resume_at(self, index: u128) -> Self {
        Self::new(self.spiral, self.rect, self.run.index.max(index)..self.indices.end)
    }

    /// Pairs each cell with its index on the whole path.
    pub fn indexed(mut self) -> impl Iterator<Item = (u128, Cell)> + Clone {
        core::iter::from_fn(move || self.next().map(|cell| (self.run.index - 1, cell)))
    }

    /// The same cells as straight runs.
    pub fn runs(mut self) -> impl Iterator<Item = Run> + Clone {
        core::iter::from_fn(move || {
            self.refill()?;
            let after = Run::empty_at(self.run.indices().end);
            Some(core::mem::replace(&mut self.run, after))
        })
    }

    /// Every ring between the first and the last index meets the rectangle, or its neighbour
    /// does, so this loop takes a bounded number of turns.
    #[inline]
    fn refill(&mut self) -> Option<()> {
        while self.run.len == 0 {
            if self.run.index >= self.indices.end {
                return None;
            }
            let cursor = self.cursor;
            self.cursor = cursor.next(&self.spiral);
            if self.sides & 1 << cursor.side != 0
                && let Some(run) = Run::clip(cursor.side(&self.spiral), self.rect)
            {
                let start = run.index.max(self.indices.start);
                let len = run.indices().end.min(self.indices.end).saturating_sub(start) as u64;
                let first = run.first.stepped(run.step, (start - run.index) as u64);
                self.run = Run { first, step: run.step, len, index: start };
            }
        }
        Some(())
    }
}

/// The sides of a thin rectangle's cells, or every side. A line meets each side in one stretch.
fn sides_meeting(spiral: &impl Spiral, rect: Rect) -> u32 {
    let (lines, across, along, len) = if rect.rows() < rect.cols() {
        (rect.rows(), (1, 0), (0, 1), rect.cols())
    } else {
        (rect.cols(), (0, 1), (1, 0), rect.rows())
    };
    if lines > THIN || len <= THIN || spiral.alternates() || !spiral.covers(rect) {
        return u32::MAX;
    }
    let starts = (0..lines).map(|line| rect.min.stepped(across, line));
    let cells = starts.flat_map(|start| {
        series::along(spiral, start, along, len)
            .map(move |(offset, _)| start.stepped(along, offset))
    });
    cells.filter_map(|cell| spiral.locate(cell)).fold(0, |sides, place| sides | 1 << place.side)
}

impl<S: Spiral> Iterator for Clipped<S> {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        self.refill()?;
        Some(self.run.pop_first())
    }
}

impl<S: Spiral> FusedIterator for Clipped<S> {}
