//! Cells in order of their straight distance.
//!
//! The plane folds into one octant, where a point is `(far, near)` with `near ≤ far`. A heap holds
//! the next point of each `far`. Equal distances then come by `far`, which is the ring, and the 8
//! cells of one point have a fixed order on their ring, so no tie needs sorting.

use core::cmp::Reverse;
use core::iter::FusedIterator;
use core::ops::{Range, RangeBounds};
use std::collections::BinaryHeap;
use std::collections::binary_heap::PeekMut;

use crate::frame::Frame;
use crate::polygon::Polygon;
use crate::spiral::half_open;
use crate::{Cell, Endless, Rect};

/// The cells around a centre, nearest first as a crow flies, with ties in spiral order.
///
/// The first cell takes constant time. A later one takes time logarithmic in the radius, and the
/// walk holds about 32 bytes for each unit of radius. Cells that are left out cost nothing.
///
/// ```text
/// 6 2 5
/// 3 0 1
/// 7 4 8
/// ```
/// ```
/// use spirale::{Cell, Endless, Rect};
///
/// let spiral = Endless::default().around((10, 10));
/// assert_eq!(spiral.nearest().find(|cell| cell.row < 10), Some(Cell::new(9, 10)));
/// assert_eq!(spiral.nearest().up_to(2).count(), 13);
///
/// let map = Rect::new((0, 0), (7, 99))?;
/// assert_eq!(spiral.nearest().within(map).next(), Some(Cell::new(7, 10)));
/// # Ok::<(), spirale::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "a walk does nothing until it is iterated"]
pub struct Nearest {
    frame: Frame,
    rect: Option<Rect>,
    rings: Range<u64>,
    radius: u64,
    /// For the rows as `far`, and for the columns. They differ only in a rectangle.
    octants: [Octant; 2],
    ready: [Cell; 8],
    left: Range<usize>,
}

impl Endless {
    /// Walks the plane from this spiral's centre, in order of Euclidean distance.
    pub fn nearest(&self) -> Nearest {
        let all = Nearest {
            frame: self.frame(),
            rect: Some(Rect::PLANE),
            rings: 0..Self::LAST_RING + 1,
            radius: u64::MAX,
            octants: Default::default(),
            ready: Default::default(),
            left: 0..0,
        };
        all.restarted()
    }
}

/// Each of these narrows the walk, and starts it again.
impl Nearest {
    /// Keeps the cells that are at most `radius` from the centre.
    pub fn up_to(self, radius: u64) -> Self {
        Self { radius: self.radius.min(radius), ..self }.restarted()
    }

    /// Keeps the cells inside `rect`. The centre may be anywhere.
    pub fn within(self, rect: Rect) -> Self {
        Self { rect: self.rect.and_then(|own| own.intersection(rect)), ..self }.restarted()
    }

    /// Keeps the cells of these square rings.
    pub fn rings(self, rings: impl RangeBounds<u64>) -> Self {
        let Range { start, end } = half_open(&rings);
        let narrow = |ring: u128| u64::try_from(ring).unwrap_or(u64::MAX);
        Self { rings: common(&self.rings, &(narrow(start)..narrow(end))), ..self }.restarted()
    }

    fn restarted(self) -> Self {
        let octants = self.rect.map_or_else(Default::default, |rect| {
            let (a, b) = (self.frame.to_shape(rect.min), self.frame.to_shape(rect.max));
            let wanted = 0..self.rings.end.min(self.radius.saturating_add(1));
            let [rows, cols] =
                [folded(a.0, b.0), folded(a.1, b.1)].map(|span| common(&span, &wanted));
            let octant =
                |far, near: &Range<u64>| Octant::new(common(far, &self.rings), near.clone());
            [
                octant(&rows, &cols),
                if rows == cols { Octant::default() } else { octant(&cols, &rows) },
            ]
        });
        Self { octants, left: 0..0, ..self }
    }

    /// Makes the cells of the next point ready.
    fn refill(&mut self) -> Option<()> {
        let next = self.octants.iter().filter_map(Octant::peek).min()?;
        let rect = self.rect.filter(|_| next.squared <= u128::from(self.radius).pow(2))?;
        self.octants.iter_mut().for_each(|octant| octant.pass(next));
        let (far, near) = (next.far as i64, next.near as i64);
        let in_spiral_order = [
            (near, far),
            (-near, far),
            (-far, near),
            (-far, -near),
            (-near, -far),
            (near, -far),
            (far, -near),
            (far, near),
        ];
        // On an axis or a diagonal they are equal in pairs, and at the centre all are.
        let stride = match (far, near) {
            (0, _) => 8,
            _ if near == 0 || near == far => 2,
            _ => 1,
        };
        self.left = 0..0;
        for nth in (stride - 1..8).step_by(stride) {
            if let Some(cell) = self.frame.to_page(in_spiral_order[nth])
                && rect.contains(cell)
            {
                self.ready[self.left.end] = cell;
                self.left.end += 1;
            }
        }
        Some(())
    }
}

impl Iterator for Nearest {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        loop {
            match self.left.next() {
                Some(nth) => return Some(self.ready[nth]),
                None => self.refill()?,
            }
        }
    }
}

impl FusedIterator for Nearest {}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Point {
    squared: u128,
    far: u64,
    near: u64,
}

impl Point {
    fn new(far: u64, near: u64) -> Self {
        Self { squared: u128::from(far).pow(2) + u128::from(near).pow(2), far, near }
    }
}

/// The points whose parts are in two ranges, nearest first.
#[derive(Clone, Debug, Default)]
struct Octant {
    far_end: u64,
    near: Range<u64>,
    frontier: BinaryHeap<Reverse<Point>>,
}

impl Octant {
    fn new(far: Range<u64>, near: Range<u64>) -> Self {
        let first = far.start.max(near.start);
        let start = (first < far.end && !near.is_empty()).then(|| Point::new(first, near.start));
        Self { far_end: far.end, near, frontier: start.into_iter().map(Reverse).collect() }
    }

    fn peek(&self) -> Option<Point> {
        self.frontier.peek().map(|point| point.0)
    }

    /// Moves on, if `point` is next here.
    fn pass(&mut self, point: Point) {
        let Point { far, near, .. } = point;
        match self.frontier.peek_mut().filter(|next| next.0 == point) {
            None => return,
            Some(mut next) if near < far && near + 1 < self.near.end => {
                next.0 = Point::new(far, near + 1)
            }
            Some(next) => drop(PeekMut::pop(next)),
        }
        if near == self.near.start && far + 1 < self.far_end {
            self.frontier.push(Reverse(Point::new(far + 1, near)));
        }
    }
}

/// The distances from 0 of the lines between `a` and `b`.
fn folded(a: i128, b: i128) -> Range<u64> {
    let (nearest, farthest) = (0.clamp(a.min(b), a.max(b)), a.abs().max(b.abs()));
    nearest.unsigned_abs() as u64..(farthest as u64).saturating_add(1)
}

fn common(a: &Range<u64>, b: &Range<u64>) -> Range<u64> {
    a.start.max(b.start)..a.end.min(b.end)
}
