use core::ops::RangeInclusive;

use crate::frame::Frame;
use crate::geometry::{Geometry, Place, Side};
use crate::root::floor_sqrt;
use crate::{Cell, Corner, Direction, Error, Layout, Rect, Shape, Turn, Winding};

const LAST_RING: u64 = i64::MAX as u64;

/// The `corner` shape: L-shaped shells round one cell, walked to and fro.
///
/// It fills the quarter of the plane between its first two directions, or a square grid. Ring k is
/// the 2k + 1 cells that are k rows or k columns from the corner, up to ring 2⁶³−1.
///
/// ```text
/// default       new(Up, Clockwise)
/// 0 1 8         8 7 6
/// 3 2 7         1 2 5
/// 4 5 6         0 3 4
/// ```
/// ```
/// use spirale::{Cell, Direction, Shells, Spiral, Turn};
///
/// assert_eq!(Shells::default().index_of(Cell::new(1, 2)), Some(7));
/// assert_eq!(Shells::default().index_of(Cell::new(-1, 2)), None);
/// let upward = Shells::new(Direction::Up, Turn::Clockwise);
/// assert_eq!(upward.cell_at(8), Some(Cell::new(-2, 0)));
/// assert_eq!(Shells::grid(3)?.cells().last(), Some(Cell::new(0, 2)));
/// # Ok::<(), spirale::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shells {
    frame: Frame,
    last_ring: u64,
    /// `None` if it is endless.
    grid: Option<(Corner, Winding)>,
}

impl Shells {
    const SHAPE: Shape = Shape::Corner;

    /// The endless shells round `(0, 0)`. Ring 1 is entered by a step `first`, and turns `turn`.
    pub const fn new(first: Direction, turn: Turn) -> Self {
        Self { frame: Frame::new(first, turn), last_ring: LAST_RING, grid: None }
    }

    /// The endless shells of the same orientation that start at `centre`.
    #[must_use]
    pub fn around(self, centre: impl Into<Cell>) -> Self {
        let frame = Frame { centre: centre.into(), ..self.frame };
        Self { frame, last_ring: LAST_RING, grid: None }
    }

    /// The default shells, as far as they fill `size × size`. [`AnySpiral`](crate::AnySpiral) has
    /// the other 15 variants: an inward one starts at its corner, and an outward one ends there.
    ///
    /// # Errors
    /// [`Error::Size`] if `size` is 0 or above 2⁶³−1.
    pub fn grid(size: u64) -> Result<Self, Error> {
        Self::filling(size, Corner::TopLeft, Turn::Clockwise, Winding::Inward)
    }

    fn filling(size: u64, corner: Corner, turn: Turn, winding: Winding) -> Result<Self, Error> {
        let centre = Rect::of_size(size, size)?.corners()[corner as usize];
        let turn = turn.inward(winding);
        let first = Direction::ALL[(corner as usize + turn as usize) % 4];
        let frame = Frame { centre, ..Frame::new(first, turn) };
        Ok(Self { frame, last_ring: size - 1, grid: Some((corner, winding)) })
    }

    pub(super) fn named(shape: Shape, layout: Layout) -> Option<Result<Self, Error>> {
        (shape == Self::SHAPE).then(|| match layout {
            Layout::Endless { first, turn, centre } => Ok(Self::new(first, turn).around(centre)),
            Layout::Grid { rows, cols, corner, turn, winding } => {
                let shells = Self::filling(rows, corner, turn, winding)?;
                if rows == cols { Ok(shells) } else { Err(Error::NotSquare) }
            }
            Layout::Bar { .. } => Err(Error::NoSuchShape),
        })
    }

    /// How far a cell lies in the first direction, and in the second.
    #[inline]
    fn distances(&self, cell: Cell) -> (i128, i128) {
        let (row, col) = self.frame.to_shape(cell);
        (col, -row)
    }
}

/// First step right, and then down, from `(0, 0)`.
impl Default for Shells {
    fn default() -> Self {
        Self::new(Direction::Right, Turn::Clockwise)
    }
}

// Ring k starts at index k². Its first leg has k + 1 cells, with the elbow, and its second has k.
// Odd rings have sides 0 and 1, and even rings, which run the other way, have sides 2 and 3.
impl Geometry for Shells {
    fn described(&self) -> (Shape, Layout) {
        let (Frame { first, turn, centre, .. }, size) = (self.frame, self.last_ring + 1);
        let layout =
            self.grid.map_or(Layout::Endless { first, turn, centre }, |(corner, winding)| {
                Layout::Grid { rows: size, cols: size, corner, turn: turn.inward(winding), winding }
            });
        (Self::SHAPE, layout)
    }

    #[inline]
    fn sides_per_ring(&self) -> u8 {
        4
    }

    #[inline]
    fn last_ring(&self) -> u64 {
        self.last_ring
    }

    #[inline]
    fn total(&self) -> u128 {
        u128::from(self.last_ring + 1).pow(2)
    }

    #[inline]
    fn backwards(&self) -> bool {
        matches!(self.grid, Some((_, Winding::Outward)))
    }

    #[inline]
    fn alternates(&self) -> bool {
        true
    }

    #[inline]
    fn side(&self, ring: u64, side: u8) -> Side {
        let (far, is_second_leg) = (ring as i64, side % 2 == 1);
        let (first, step) = match side {
            0 => ((0, far), (-1, 0)),
            1 => ((-far, far - 1), (0, -1)),
            2 => ((-far, 0), (0, 1)),
            _ => ((1 - far, far), (1, 0)),
        };
        let (len, before) = match (ring % 2 == 1, side < 2) {
            (false, true) => (0, 0),
            (true, false) => (0, 2 * ring + 1),
            _ if is_second_leg => (ring, ring + 1),
            _ => (ring + 1, 0),
        };
        self.frame.side(first, step, len, u128::from(ring).pow(2) + u128::from(before))
    }

    #[inline]
    fn locate(&self, cell: Cell) -> Option<Place> {
        let (ahead, aside) = self.distances(cell);
        let ring = u64::try_from(ahead.max(aside)).ok().filter(|&ring| ring <= self.last_ring)?;
        if !cell.in_range() || ahead.min(aside) < 0 {
            return None;
        }
        let (first_side, along, across) =
            if ring % 2 == 1 { (0, aside, ahead) } else { (2, ahead, aside) };
        Some(match across as u64 == ring {
            true => Place { ring, side: first_side, offset: along as u64 },
            false => Place { ring, side: first_side + 1, offset: ring - 1 - across as u64 },
        })
    }

    #[inline]
    fn place_at(&self, index: u128) -> Place {
        let ring = floor_sqrt(index);
        let (in_ring, first_side) =
            ((index - u128::from(ring).pow(2)) as u64, if ring % 2 == 1 { 0 } else { 2 });
        match in_ring.checked_sub(ring + 1) {
            None => Place { ring, side: first_side, offset: in_ring },
            Some(offset) => Place { ring, side: first_side + 1, offset },
        }
    }

    fn rings_meeting(&self, rect: Rect) -> Option<RangeInclusive<u64>> {
        let (a, b) = (self.distances(rect.min), self.distances(rect.max));
        let (near, far) = ((a.0.min(b.0), a.1.min(b.1)), (a.0.max(b.0), a.1.max(b.1)));
        let first = u64::try_from(near.0.max(near.1).max(0)).ok()?;
        let last = far.0.max(far.1).min(self.last_ring.into());
        (far.0.min(far.1) >= 0).then_some(first..=last as u64)
    }

    fn walkable(&self) -> u128 {
        let (a, b) = (self.distances(Rect::PLANE.min), self.distances(Rect::PLANE.max));
        let room = a.0.max(b.0).min(a.1.max(b.1)).min(self.last_ring.into());
        if self.frame.centre.in_range() { (room as u128 + 1).pow(2) } else { 0 }
    }

    fn reaches(&self, cell: Cell) -> bool {
        let (ahead, aside) = self.distances(cell);
        cell.in_range() && ahead.max(aside) <= self.last_ring.into()
    }
}
