use core::ops::RangeInclusive;

use crate::frame::Frame;
use crate::geometry::{Geometry, Place, Side};
use crate::root::{triangular, triangular_above};
use crate::{Cell, Corner, Direction, Error, Layout, Rect, Shape, Turn, Winding};

/// The spiral that fills the diamond inside a square, in 16 variants. The side is odd, and from 1
/// to 2⁶³−1.
///
/// Ring k is the cells k from the diamond's border. The path's outer end is at a tip: the one that
/// comes next after its [`Corner`], clockwise. For the top left, that is the top.
///
/// ```text
/// new(5)            .turn(Anticlockwise)
///       0                 0
///    7  8  1           1  8  7
/// 6 11 12  9  2     2  9 12 11  6
///    5 10  3           3 10  5
///       4                 4
/// ```
/// ```
/// use spirale::{Cell, DiamondGrid, Spiral, Turn};
///
/// let diamond = DiamondGrid::new(5)?;
/// assert_eq!(diamond.cell_at(8), Some(Cell::new(1, 2)));
/// assert_eq!(diamond.turn(Turn::Anticlockwise).cell_at(2), Some(Cell::new(2, 0)));
/// assert_eq!(diamond.index_of(Cell::new(0, 0)), None);
/// # Ok::<(), spirale::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DiamondGrid {
    /// The steps from the middle to a tip.
    radius: u64,
    corner: Corner,
    turn: Turn,
    winding: Winding,
}

impl DiamondGrid {
    const SHAPE: Shape = Shape::Diamond;

    /// The diamond of `size` rows that winds inward and clockwise from the top.
    ///
    /// # Errors
    /// [`Error::Size`] if `size` is 0 or above 2⁶³−1, and [`Error::EvenSize`] if it is even.
    pub fn new(size: u64) -> Result<Self, Error> {
        Rect::of_size(size, size)?;
        let (corner, turn, winding) = (Corner::TopLeft, Turn::Clockwise, Winding::Inward);
        let diamond = Self { radius: size / 2, corner, turn, winding };
        if size % 2 == 1 { Ok(diamond) } else { Err(Error::EvenSize) }
    }

    /// The same diamond with the path's outer end at the tip that follows `corner` clockwise.
    #[must_use]
    pub const fn corner(self, corner: Corner) -> Self {
        Self { corner, ..self }
    }

    /// The same diamond, turning `turn` while the index grows.
    #[must_use]
    pub const fn turn(self, turn: Turn) -> Self {
        Self { turn, ..self }
    }

    /// The same diamond, starting (inward) or ending (outward) at its tip.
    #[must_use]
    pub const fn winding(self, winding: Winding) -> Self {
        Self { winding, ..self }
    }

    pub(super) fn named(shape: Shape, layout: Layout) -> Option<Result<Self, Error>> {
        let Layout::Grid { rows, cols, corner, turn, winding } = layout else { return None };
        (shape == Self::SHAPE).then(|| match rows == cols {
            true => Ok(Self { corner, turn, winding, ..Self::new(rows)? }),
            false => Err(Error::NotSquare),
        })
    }

    #[inline]
    fn frame(&self) -> Frame {
        let tip = Direction::ALL[(self.corner as usize + 3) % 4];
        let centre = Cell::new(self.radius as i64, self.radius as i64);
        Frame { centre, ..Frame::new(tip, self.turn.inward(self.winding)) }
    }

    #[inline]
    fn steps_from_middle(&self, cell: Cell) -> u128 {
        let from_middle = |line: i64| u128::from(line.abs_diff(self.radius as i64));
        from_middle(cell.row) + from_middle(cell.col)
    }
}

#[inline]
fn cells_within(radius: u64) -> u128 {
    1 + 4 * triangular(radius)
}

// The formulas see a ring that starts at its right tip and turns anticlockwise. At r steps from
// the middle, its sides have r + 1, r, r and r − 1 cells.
impl Geometry for DiamondGrid {
    fn described(&self) -> (Shape, Layout) {
        let (Self { corner, turn, winding, .. }, size) = (*self, 2 * self.radius + 1);
        (Self::SHAPE, Layout::Grid { rows: size, cols: size, corner, turn, winding })
    }

    #[inline]
    fn sides_per_ring(&self) -> u8 {
        4
    }

    #[inline]
    fn last_ring(&self) -> u64 {
        self.radius
    }

    #[inline]
    fn total(&self) -> u128 {
        cells_within(self.radius)
    }

    #[inline]
    fn backwards(&self) -> bool {
        self.winding == Winding::Outward
    }

    #[inline]
    fn side(&self, ring: u64, side: u8) -> Side {
        let radius = self.radius - ring;
        let far = radius as i64;
        let (first, step, len) = match side {
            0 => ((0, far), (-1, -1), radius + 1),
            1 => ((1 - far, -1), (1, -1), radius),
            2 => ((1, 1 - far), (1, 1), radius),
            _ => ((far - 1, 1), (-1, 1), radius.saturating_sub(1)),
        };
        let before = u64::from(side) * radius + u64::from(side > 0);
        self.frame().side(
            first,
            step,
            len,
            self.total() - cells_within(radius) + u128::from(before),
        )
    }

    #[inline]
    fn locate(&self, cell: Cell) -> Option<Place> {
        let ring = u128::from(self.radius).checked_sub(self.steps_from_middle(cell))? as u64;
        let (side, offset) = match self.frame().to_shape(cell) {
            (row, col) if row <= 0 && col >= 0 => (0, -row),
            (row, col) if row <= 0 => (1, -col - 1),
            (row, col) if col <= 0 => (2, row - 1),
            (_, col) => (3, col - 1),
        };
        Some(Place { ring, side, offset: offset as u64 })
    }

    #[inline]
    fn place_at(&self, index: u128) -> Place {
        let left = self.total() - index;
        let radius = left.checked_sub(2).map_or(0, |past_middle| triangular_above(past_middle / 4));
        let (ring, in_ring) = (self.radius - radius, (cells_within(radius) - left) as u64);
        match in_ring.checked_sub(radius + 1) {
            None => Place { ring, side: 0, offset: in_ring },
            Some(later) => Place { ring, side: 1 + (later / radius) as u8, offset: later % radius },
        }
    }

    fn rings_meeting(&self, rect: Rect) -> Option<RangeInclusive<u64>> {
        let ring = |steps| u128::from(self.radius).checked_sub(steps).map(|ring| ring as u64);
        let farthest = rect.corners().map(|cell| self.steps_from_middle(cell)).into_iter().max()?;
        let innermost = ring(self.steps_from_middle(rect.nearest(self.frame().centre)))?;
        Some(ring(farthest).unwrap_or(0)..=innermost)
    }

    #[inline]
    fn gap(&self, cell: Cell) -> u8 {
        let is_past_middle = |line: i64| u8::from(line > self.radius as i64);
        2 * is_past_middle(cell.row) + is_past_middle(cell.col)
    }
}
