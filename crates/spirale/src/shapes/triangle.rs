use core::ops::RangeInclusive;

use crate::geometry::{Geometry, Place, Side};
use crate::root::{triangular, triangular_above};
use crate::{Cell, Corner, Error, Layout, Rect, Shape, Turn, Winding};

/// The spiral that fills the cells with `col ≤ row` of a square, in 12 variants. The side is from
/// 1 to 2⁶³−1.
///
/// Ring k is the cells k from the border: a triangle whose side is 3k shorter.
///
/// ```text
/// new(4)     .turn(Anticlockwise)
/// 0          0
/// 8 1        1 8
/// 7 9 2      2 9 7
/// 6 5 4 3    3 4 5 6
/// ```
/// ```
/// use spirale::{Cell, Spiral, Triangle, Turn};
///
/// let triangle = Triangle::new(4)?;
/// assert_eq!(triangle.cell_at(3), Some(Cell::new(3, 3)));
/// assert_eq!(triangle.turn(Turn::Anticlockwise).cell_at(3), Some(Cell::new(3, 0)));
/// assert_eq!(triangle.index_of(Cell::new(0, 1)), None);
/// # Ok::<(), spirale::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Triangle {
    size: u64,
    corner: Corner,
    turn: Turn,
    winding: Winding,
}

/// The corners of the triangle of side 2, clockwise from the top left.
const VERTICES: [(i64, i64); 3] = [(0, 0), (1, 1), (1, 0)];

impl Triangle {
    const SHAPE: Shape = Shape::Triangle;

    /// The triangle that winds inward and clockwise from the top.
    ///
    /// # Errors
    /// [`Error::Size`] if `size` is 0 or above 2⁶³−1.
    pub fn new(size: u64) -> Result<Self, Error> {
        Rect::of_size(size, size)?;
        Ok(Self { size, corner: Corner::TopLeft, turn: Turn::Clockwise, winding: Winding::Inward })
    }

    /// The same triangle with the path's outer end at `corner`.
    ///
    /// # Errors
    /// [`Error::NoSuchCorner`] for [`Corner::TopRight`].
    pub const fn corner(self, corner: Corner) -> Result<Self, Error> {
        if matches!(corner, Corner::TopRight) {
            Err(Error::NoSuchCorner)
        } else {
            Ok(Self { corner, ..self })
        }
    }

    /// The same triangle, turning `turn` while the index grows.
    #[must_use]
    pub const fn turn(self, turn: Turn) -> Self {
        Self { turn, ..self }
    }

    /// The same triangle, starting (inward) or ending (outward) at its corner.
    #[must_use]
    pub const fn winding(self, winding: Winding) -> Self {
        Self { winding, ..self }
    }

    pub(super) fn named(shape: Shape, layout: Layout) -> Option<Result<Self, Error>> {
        let Layout::Grid { rows, cols, corner, turn, winding } = layout else { return None };
        (shape == Self::SHAPE).then(|| {
            let triangle = Self::new(rows)?.corner(corner)?.turn(turn).winding(winding);
            if rows == cols { Ok(triangle) } else { Err(Error::NotSquare) }
        })
    }

    /// Positions in `VERTICES`, in the order in which the inward path visits them.
    #[inline]
    fn visits(&self) -> [usize; 3] {
        let [first, second, third] = match self.corner {
            Corner::BottomRight => [1, 2, 0],
            Corner::BottomLeft => [2, 0, 1],
            _ => [0, 1, 2],
        };
        match self.turn.inward(self.winding) {
            Turn::Clockwise => [first, second, third],
            Turn::Anticlockwise => [first, third, second],
        }
    }

    /// A cell's distance from the edge opposite each vertex.
    #[inline]
    fn weights(&self, Cell { row, col }: Cell) -> [i64; 3] {
        [self.size as i64 - 1 - row, col, row - col]
    }
}

// A cell's three distances from the edges add up to size − 1, and the smallest is its ring. The
// variants only reorder the three. The sides of a ring of size m have m, m − 1 and m − 2 cells.
impl Geometry for Triangle {
    fn described(&self) -> (Shape, Layout) {
        let Self { size, corner, turn, winding } = *self;
        (Self::SHAPE, Layout::Grid { rows: size, cols: size, corner, turn, winding })
    }

    #[inline]
    fn sides_per_ring(&self) -> u8 {
        3
    }

    #[inline]
    fn last_ring(&self) -> u64 {
        (self.size - 1) / 3
    }

    #[inline]
    fn total(&self) -> u128 {
        triangular(self.size)
    }

    #[inline]
    fn backwards(&self) -> bool {
        self.winding == Winding::Outward
    }

    #[inline(always)]
    fn side(&self, ring: u64, side: u8) -> Side {
        let (size, visits) = (self.size - 3 * ring, self.visits());
        let [from, to] = [side, (side + 1) % 3].map(|nth| VERTICES[visits[usize::from(nth)]]);
        let step = (to.0 - from.0, to.1 - from.1);
        let first = Cell::new(2 * ring as i64, ring as i64)
            .stepped(from, size - 1)
            .stepped(step, side.min(1).into());
        let before = [0, size, 2 * size - 1][usize::from(side)];
        Side {
            first: (first.row.into(), first.col.into()),
            step,
            len: size.saturating_sub(side.into()),
            index: self.total() - triangular(size) + u128::from(before),
        }
    }

    #[inline(always)]
    fn locate(&self, cell: Cell) -> Option<Place> {
        if cell.row as u64 >= self.size || cell.col as u64 > cell.row as u64 {
            return None;
        }
        let weights = self.weights(cell);
        let [first, second, third] = self.visits().map(|vertex| weights[vertex] as u64);
        let ring = first.min(second).min(third);
        let (side, from_border) = if third == ring {
            (0, second)
        } else if first == ring {
            (1, third - 1)
        } else {
            (2, first - 1)
        };
        Some(Place { ring, side, offset: from_border - ring })
    }

    #[inline(always)]
    fn place_at(&self, index: u128) -> Place {
        let ring = (self.size - triangular_above(self.total() - 1 - index)) / 3;
        let size = self.size - 3 * ring;
        let in_ring = index - (self.total() - triangular(size));
        let starts = [0, size, 2 * size - 1].map(u128::from);
        let side = u8::from(in_ring >= starts[1]) + u8::from(in_ring >= starts[2]);
        Place { ring, side, offset: (in_ring - starts[usize::from(side)]) as u64 }
    }

    fn rings_meeting(&self, rect: Rect) -> Option<RangeInclusive<u64>> {
        let Rect { min, max } = rect.intersection(Rect::of_size(self.size, self.size).ok()?)?;
        let last = self.size as i64 - 1;
        let outermost = min.col.min(last - max.row).min(min.row - max.col).max(0);
        // The rectangle meets ring k or one inside it while k is within each of these.
        let limits = [
            max.col,
            last - min.row,
            max.row - min.col,
            max.row / 2,
            (last - min.col) / 2,
            last / 3,
        ];
        Some(outermost as u64..=limits.into_iter().min()?.try_into().ok()?)
    }
}
