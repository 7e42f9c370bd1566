use core::ops::{Bound, Range, RangeBounds};

use crate::geometry::{Cursor, Geometry, reorder};
use crate::{Cell, Clipped, Layout, Rect, Run, Walk};

/// What every spiral can do. Each method takes constant time.
///
/// The trait is sealed. To choose a shape at run time, use [`AnySpiral`](crate::AnySpiral).
///
/// ```text
///      -1  0  1
/// -1    4  3  2
///  0    5  0  1
///  1    6  7  8
/// ```
/// ```
/// use spirale::{Cell, Endless, Spiral};
///
/// let spiral = Endless::default();
/// assert_eq!(spiral.index_of(Cell::new(1, -1)), Some(6));
/// assert_eq!(spiral.cell_at(3), Some(Cell::new(-1, 0)));
/// assert_eq!(spiral.ring_at(8), Some(1));
/// assert_eq!(spiral.rings(1..=2).remaining(), 8 + 16);
/// ```
pub trait Spiral: Geometry {
    /// The steps from the path's first cell to `cell`, or `None` if the spiral has no such cell.
    #[inline]
    fn index_of(&self, cell: Cell) -> Option<u128> {
        self.forward_index(cell).map(|index| reorder(self, index))
    }

    /// The cell `index` steps along the path, or `None` past the path's end or the plane's edge.
    #[inline]
    fn cell_at(&self, index: u128) -> Option<Cell> {
        if index < self.total() { self.forward_cell(reorder(self, index)) } else { None }
    }

    /// The distance of `cell` from the centre of an endless spiral, or from the border of a grid.
    /// For [`Shells`](crate::Shells) it is the distance from their corner.
    #[inline]
    fn ring_of(&self, cell: Cell) -> Option<u64> {
        self.locate(cell).map(|place| place.ring)
    }

    /// Which side of its ring `cell` is on. Outside ring 0, the cells that have the same answer lie
    /// in one wedge, and their index is one quadratic in the row and the column.
    #[inline]
    fn side_of(&self, cell: Cell) -> Option<u8> {
        self.locate(cell).map(|place| place.side)
    }

    /// The ring that holds `index`, or `None` past the last ring.
    #[inline]
    fn ring_at(&self, index: u128) -> Option<u64> {
        (index < self.total()).then(|| self.place_at(reorder(self, index)).ring)
    }

    /// The indices of a ring's cells, or `None` past the last ring.
    fn ring_indices(&self, ring: u64) -> Option<Range<u128>> {
        let before =
            |ring| if ring > self.last_ring() { self.total() } else { self.side(ring, 0).index };
        let (start, end) = (ring <= self.last_ring()).then(|| (before(ring), before(ring + 1)))?;
        Some(if self.backwards() { self.total() - end..self.total() - start } else { start..end })
    }

    /// A ring's sides in path order, less any cells outside the plane.
    fn runs(&self, ring: u64) -> impl Iterator<Item = Run> + use<Self> {
        let shape = *self;
        let sides = if ring <= shape.last_ring() { shape.sides_per_ring() } else { 0 };
        core::iter::successors(
            Some(Cursor::entering(&shape, ring.min(shape.last_ring()))),
            move |at| Some(at.next(&shape)),
        )
        .take(sides.into())
        .filter_map(move |at| Run::clip(at.side(&shape), Rect::PLANE))
    }

    /// Walks the whole path. An endless spiral stops after the last ring that is whole within
    /// ±(2⁶³−1).
    #[inline]
    fn cells(&self) -> Walk<Self> {
        Walk::new(*self, 0..u128::MAX)
    }

    /// Walks a range of indices: `walk(saved..)` resumes. Indices past the end are left out.
    #[inline]
    fn walk(&self, indices: impl RangeBounds<u128>) -> Walk<Self> {
        Walk::new(*self, half_open(&indices))
    }

    /// Walks on from `cell`, which comes first. `None` if the spiral has no such cell.
    #[inline]
    fn walk_from(&self, cell: Cell) -> Option<Walk<Self>> {
        self.index_of(cell).map(|index| self.walk(index..))
    }

    /// Walks one ring.
    #[inline]
    fn ring(&self, ring: u64) -> Walk<Self> {
        self.rings(ring..=ring)
    }

    /// Walks the rings between two radii, in path order. Rings past the last are left out.
    #[inline]
    fn rings(&self, rings: impl RangeBounds<u64>) -> Walk<Self> {
        let rings = half_open(&rings);
        let end = rings.end.min(u128::from(self.last_ring()) + 1);
        let ends = (rings.start < end)
            .then(|| self.ring_indices(rings.start as u64).zip(self.ring_indices(end as u64 - 1)));
        self.walk(ends.flatten().map_or(0..0, |(a, b)| a.start.min(b.start)..a.end.max(b.end)))
    }

    /// Walks the cells inside `rect` in path order, at no cost for the cells outside it.
    fn within(&self, rect: Rect) -> Clipped<Self> {
        Clipped::new(*self, rect, 0..self.total())
    }

    /// The smallest and the largest index inside `rect`, or `None` if it holds no cell.
    fn index_range(&self, rect: Rect) -> Option<(u128, u128)> {
        let rings = self.rings_meeting(rect)?;
        let clipped = |ring| {
            (0..self.sides_per_ring())
                .filter_map(move |side| Run::clip(self.side(ring, side), rect))
        };
        let first = reorder(self, rings.clone().flat_map(clipped).next()?.index);
        let last = reorder(self, rings.flat_map(clipped).next_back()?.indices().end - 1);
        Some((first.min(last), first.max(last)))
    }

    /// Whether all of `rect` is within the spiral's range. It may still have places that are no
    /// cell, such as the gaps between hexagons.
    fn covers(&self, rect: Rect) -> bool {
        match self.bounds() {
            Some(bounds) => bounds.intersection(rect) == Some(rect),
            None => self.reaches_all(rect),
        }
    }

    /// The rectangle that a grid fills, or `None` for an endless spiral.
    fn bounds(&self) -> Option<Rect> {
        match self.layout() {
            Layout::Grid { rows, cols, .. } => Rect::of_size(rows, cols).ok(),
            Layout::Endless { .. } | Layout::Bar { .. } => None,
        }
    }

    /// The [name](crate::Shape::name) of its shape, such as `"square"`.
    fn shape(&self) -> &'static str {
        self.described().0.name()
    }

    /// The size or the centre, and the orientation.
    fn layout(&self) -> Layout {
        self.described().1
    }
}

impl<S: Geometry> Spiral for S {}

#[inline]
pub(crate) fn half_open<T: Copy + Into<u128>>(range: &impl RangeBounds<T>) -> Range<u128> {
    let start = match range.start_bound() {
        Bound::Included(&start) => start.into(),
        Bound::Excluded(&start) => start.into().saturating_add(1),
        Bound::Unbounded => 0,
    };
    let end = match range.end_bound() {
        Bound::Included(&end) => end.into().saturating_add(1),
        Bound::Excluded(&end) => end.into(),
        Bound::Unbounded => u128::MAX,
    };
    start..end
}
