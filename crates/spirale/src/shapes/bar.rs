use core::ops::RangeInclusive;

use crate::frame::Frame;
use crate::geometry::{Geometry, Place, Side};
use crate::root::floor_sqrt;
use crate::{Cell, Direction, Error, Layout, Rect, Shape, Spiral, Turn, Walk};

/// The endless square spiral round a straight bar, in 8 orientations. Every step is to a
/// neighbour, and every ring completes a rectangle.
///
/// Ring 0 is the bar, of `wider + 1` cells. Ring k has 8k + 2·`wider`. The centre is the bar's
/// middle cell, or the later of two. It covers the rings that are within 2⁶³−1 of the centre.
///
/// ```text
/// new(2)
///  8  7  6  5  4
///  9  0  1  2  3
/// 10 11 12 13 14
/// ```
/// ```
/// use spirale::{Bar, Cell, Rect, Spiral};
///
/// assert_eq!(Bar::new(2)?.cell_at(0), Some(Cell::new(0, -1)));
///
/// let mut scan = Bar::filling(Rect::new((0, 0), (2, 4))?)?;
/// assert_eq!((scan.remaining(), scan.next()), (15, Some(Cell::new(1, 1))));
/// # Ok::<(), spirale::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bar {
    frame: Frame,
    wider: u64,
}

impl Bar {
    const SHAPE: Shape = Shape::Square;

    /// The spiral around `(0, 0)` whose bar is walked to the right, and which turns anticlockwise.
    ///
    /// # Errors
    /// [`Error::OutOfRange`] if `wider` is above 2⁶³−1.
    pub fn new(wider: u64) -> Result<Self, Error> {
        i64::try_from(wider).map_err(|_| Error::OutOfRange)?;
        Ok(Self { frame: Frame::new(Direction::Right, Turn::Anticlockwise), wider })
    }

    /// The same spiral, whose bar is walked towards `first`, and which turns `turn`.
    #[must_use]
    pub const fn oriented(self, first: Direction, turn: Turn) -> Self {
        Self { frame: Frame { centre: self.frame.centre, ..Frame::new(first, turn) }, ..self }
    }

    /// The same spiral, moved so that its bar's middle is at `centre`.
    #[must_use]
    pub fn around(self, centre: impl Into<Cell>) -> Self {
        Self { frame: Frame { centre: centre.into(), ..self.frame }, ..self }
    }

    /// Walks exactly the cells of `rect`, from its middle, and never jumps.
    ///
    /// # Errors
    /// [`Error::OutOfRange`] if its sides differ by more than 2⁶³−1, or if the ring that finishes
    /// it leaves the plane.
    pub fn filling(rect: Rect) -> Result<Walk<Self>, Error> {
        let (short, wider) = (rect.rows().min(rect.cols()), rect.rows().abs_diff(rect.cols()));
        let bar = Self::new(wider)?;
        // An even height is finished by the top side of the next ring.
        let (across, along) = (short / 2, (short - 1) / 2 + wider.div_ceil(2));
        let (bar, (rows, cols)) = match rect.rows() > rect.cols() {
            true => (bar.oriented(Direction::Down, Turn::Clockwise), (along, across)),
            false => (bar, (across, along)),
        };
        let centre = rect.min.stepped((1, 0), rows).stepped((0, 1), cols);
        let walk = bar.around(centre).walk(..rect.area());
        (walk.remaining() == rect.area()).then_some(walk).ok_or(Error::OutOfRange)
    }

    pub(super) fn named(shape: Shape, layout: Layout) -> Option<Result<Self, Error>> {
        let Layout::Bar { first, turn, centre, wider } = layout else { return None };
        (shape == Self::SHAPE).then(|| Ok(Self::new(wider)?.oriented(first, turn).around(centre)))
    }

    /// The columns of the bar's ends, as the formulas see it.
    #[inline]
    fn ends(&self) -> (i64, i64) {
        (-(self.wider.div_ceil(2) as i64), (self.wider / 2) as i64)
    }

    #[inline]
    fn cells_through(&self, ring: u64) -> u128 {
        u128::from(2 * ring + 1) * u128::from(2 * ring + 1 + self.wider)
    }

    #[inline]
    fn distance(&self, (row, col): (i128, i128)) -> i128 {
        let (left, right) = self.ends();
        row.abs().max(i128::from(left) - col).max(col - i128::from(right))
    }
}

// As `Endless`, but that the top and the bottom of each ring are `wider` cells longer.
impl Geometry for Bar {
    fn described(&self) -> (Shape, Layout) {
        let Self { frame: Frame { first, turn, centre, .. }, wider } = *self;
        (Self::SHAPE, Layout::Bar { first, turn, centre, wider })
    }

    #[inline]
    fn sides_per_ring(&self) -> u8 {
        4
    }

    #[inline]
    fn last_ring(&self) -> u64 {
        (i64::MAX + self.ends().0) as u64
    }

    #[inline]
    fn total(&self) -> u128 {
        self.cells_through(self.last_ring())
    }

    #[inline]
    fn side(&self, ring: u64, side: u8) -> Side {
        let ((left, right), far) = (self.ends(), ring as i64);
        let Some(inner) = ring.checked_sub(1) else {
            let len = if side == 0 { self.wider + 1 } else { 0 };
            return self.frame.side((0, left), (0, 1), len, 0);
        };
        let (short, long) = (2 * ring, 2 * ring + self.wider);
        let (first, step, len) = match side {
            0 => ((far - 1, right + far), (-1, 0), short),
            1 => ((-far, right + far - 1), (0, -1), long),
            2 => ((1 - far, left - far), (1, 0), short),
            _ => ((far, left - far + 1), (0, 1), long),
        };
        let before = u128::from(side.div_ceil(2)) * u128::from(short)
            + u128::from(side / 2) * u128::from(long);
        self.frame.side(first, step, len, self.cells_through(inner) + before)
    }

    #[inline]
    fn locate(&self, cell: Cell) -> Option<Place> {
        let (row, col) = self.frame.to_shape(cell);
        let ring = self.distance((row, col));
        if !cell.in_range() || ring > self.last_ring().into() {
            return None;
        }
        let (left, right) = (i128::from(self.ends().0) - ring, i128::from(self.ends().1) + ring);
        let (side, steps) = if ring == 0 {
            (0, col - left + 1)
        } else if col == right && row < ring {
            (0, ring - row)
        } else if row == -ring {
            (1, right - col)
        } else if col == left {
            (2, ring + row)
        } else {
            (3, col - left)
        };
        Some(Place { ring: ring as u64, side, offset: steps as u64 - 1 })
    }

    #[inline]
    fn place_at(&self, index: u128) -> Place {
        // The root of h(h + wider) = index, for the height h = 2k + 1, is at most one ring off.
        let half = self.wider / 2;
        let guess = ((floor_sqrt(index + u128::from(half).pow(2)) - half) / 2).saturating_sub(1);
        let ring = (guess..).find(|&ring| self.cells_through(ring) > index).unwrap_or(guess);
        let ends_after = |side: &Side| side.index + u128::from(side.len) > index;
        let side = (0..3).find(|&side| ends_after(&self.side(ring, side))).unwrap_or(3);
        Place { ring, side, offset: (index - self.side(ring, side).index) as u64 }
    }

    fn rings_meeting(&self, rect: Rect) -> Option<RangeInclusive<u64>> {
        let ring = |cell| self.distance(self.frame.to_shape(cell));
        let farthest = rect.corners().into_iter().map(ring).max()?.min(self.last_ring().into());
        Some(ring(rect.nearest(self.frame.centre)).try_into().ok()?..=farthest as u64)
    }

    fn walkable(&self) -> u128 {
        let (left, right) = self.ends();
        let room = |end, outward| self.frame.rings_in_plane((0, end), (outward, outward));
        let last = room(left, -1).min(room(right, 1));
        last.map_or(0, |ring| self.cells_through(ring.min(self.last_ring())))
    }
}
