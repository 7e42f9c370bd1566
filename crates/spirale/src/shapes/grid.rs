use core::ops::RangeInclusive;

use crate::geometry::{Geometry, Place, Side};
use crate::root::floor_sqrt;
use crate::{Cell, Corner, Error, Layout, Rect, Shape, Turn, Winding};

/// The spiral that fills `rows × cols`, in 16 variants. Each side is from 1 to 2⁶³−1.
///
/// Ring k is the cells k from the border.
///
/// ```text
/// new(3, 3)    .winding(Outward)    .corner(BottomLeft)
/// 0 1 2        8 1 2                2 3 4
/// 7 8 3        7 0 3                1 8 5
/// 6 5 4        6 5 4                0 7 6
/// ```
/// ```
/// use spirale::{Cell, Corner, Grid, Spiral, Winding};
///
/// let grid = Grid::new(3, 3)?;
/// assert_eq!(grid.index_of(Cell::new(1, 0)), Some(7));
/// assert_eq!(grid.winding(Winding::Outward).cell_at(0), Some(Cell::new(1, 1)));
/// assert_eq!(grid.corner(Corner::BottomLeft).cell_at(2), Some(Cell::new(0, 0)));
/// # Ok::<(), spirale::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    rows: u64,
    cols: u64,
    corner: Corner,
    turn: Turn,
    winding: Winding,
}

impl Grid {
    const SHAPE: Shape = Shape::Square;

    /// The grid that winds inward and clockwise from the top left.
    ///
    /// # Errors
    /// [`Error::Size`] if a side is 0 or above 2⁶³−1.
    #[inline]
    pub fn new(rows: u64, cols: u64) -> Result<Self, Error> {
        Rect::of_size(rows, cols)?;
        Ok(Self {
            rows,
            cols,
            corner: Corner::TopLeft,
            turn: Turn::Clockwise,
            winding: Winding::Inward,
        })
    }

    /// The same grid with the path's outer end at `corner`.
    #[must_use]
    pub const fn corner(self, corner: Corner) -> Self {
        Self { corner, ..self }
    }

    /// The same grid, turning `turn` while the index grows.
    #[must_use]
    pub const fn turn(self, turn: Turn) -> Self {
        Self { turn, ..self }
    }

    /// The same grid, starting (inward) or ending (outward) at its corner.
    #[must_use]
    pub const fn winding(self, winding: Winding) -> Self {
        Self { winding, ..self }
    }

    pub(super) fn named(shape: Shape, layout: Layout) -> Option<Result<Self, Error>> {
        let Layout::Grid { rows, cols, corner, turn, winding } = layout else { return None };
        (shape == Self::SHAPE).then(|| Ok(Self { corner, turn, winding, ..Self::new(rows, cols)? }))
    }

    /// Whether rows and columns are counted from the far edge.
    #[inline]
    fn mirrors(&self) -> (bool, bool) {
        let bottom = matches!(self.corner, Corner::BottomLeft | Corner::BottomRight);
        (bottom, matches!(self.corner, Corner::TopRight | Corner::BottomRight))
    }

    /// Each mirror reverses the turn, and so does swapping rows with columns.
    #[inline]
    fn swap_if_needed<T>(&self, (a, b): (T, T)) -> (T, T) {
        let (bottom, right) = self.mirrors();
        let anticlockwise = self.turn.inward(self.winding) == Turn::Anticlockwise;
        if bottom ^ right ^ anticlockwise { (b, a) } else { (a, b) }
    }

    /// Mirrors a point (`edges` = 1) or a step (`edges` = 0). It is its own inverse.
    #[inline]
    fn mirror(&self, (row, col): (i64, i64), edges: i64) -> (i64, i64) {
        let (bottom, right) = self.mirrors();
        let flip = |at: i64, len: u64| (edges * (len as i64 - 1)).wrapping_sub(at);
        (
            if bottom { flip(row, self.rows) } else { row },
            if right { flip(col, self.cols) } else { col },
        )
    }

    /// The height and width of a ring, as the formulas see it.
    #[inline]
    fn ring_size(&self, ring: u64) -> (u64, u64) {
        self.swap_if_needed((self.rows - 2 * ring, self.cols - 2 * ring))
    }

    /// All cells, less the (rows − 2k) × (cols − 2k) from ring k inward.
    #[inline]
    fn cells_outside(&self, ring: u64) -> u128 {
        u128::from(2 * ring) * u128::from(self.rows + self.cols - 2 * ring)
    }
}

// The formulas see the grid that winds inward and clockwise from the top left. The sides of an
// h × w ring have w, h − 1, w − 1 and h − 2 cells.
impl Geometry for Grid {
    fn described(&self) -> (Shape, Layout) {
        let Self { rows, cols, corner, turn, winding } = *self;
        (Self::SHAPE, Layout::Grid { rows, cols, corner, turn, winding })
    }

    #[inline]
    fn sides_per_ring(&self) -> u8 {
        4
    }

    #[inline]
    fn last_ring(&self) -> u64 {
        (self.rows.min(self.cols) - 1) / 2
    }

    #[inline]
    fn total(&self) -> u128 {
        u128::from(self.rows) * u128::from(self.cols)
    }

    #[inline]
    fn backwards(&self) -> bool {
        self.winding == Winding::Outward
    }

    #[inline(always)]
    fn side(&self, ring: u64, side: u8) -> Side {
        let (height, width) = self.ring_size(ring);
        let near = ring as i64;
        let (bottom, right) = (near + (height as i64 - 1), near + (width as i64 - 1));
        let half = width + height - 1;
        let (first, step, len, before) = match side {
            0 => ((near, near), (0, 1), width, 0),
            1 => ((near + 1, right), (1, 0), height - 1, width.into()),
            2 => {
                ((bottom, right - 1), (0, -1), if height > 1 { width - 1 } else { 0 }, half.into())
            }
            _ => {
                let len = if width > 1 { height.saturating_sub(2) } else { 0 };
                ((bottom - 1, near), (-1, 0), len, u128::from(half) + u128::from(width - 1))
            }
        };
        let (row, col) = self.mirror(self.swap_if_needed(first), 1);
        let step = self.mirror(self.swap_if_needed(step), 0);
        Side {
            first: (row.into(), col.into()),
            step,
            len,
            index: self.cells_outside(ring) + before,
        }
    }

    #[inline(always)]
    fn locate(&self, cell: Cell) -> Option<Place> {
        if cell.row as u64 >= self.rows || cell.col as u64 >= self.cols {
            return None;
        }
        let (row, col) = self.swap_if_needed(self.mirror(cell.into(), 1));
        let (top, left) = (row as u64, col as u64);
        let (height, width) = self.ring_size(0);
        let (bottom, right) = (height - 1 - top, width - 1 - left);
        let ring = top.min(left).min(bottom).min(right);
        let (side, from_border) = if top == ring {
            (0, left)
        } else if right == ring {
            (1, top - 1)
        } else if bottom == ring {
            (2, right - 1)
        } else {
            (3, bottom - 1)
        };
        Some(Place { ring, side, offset: from_border - ring })
    }

    #[inline(always)]
    fn place_at(&self, index: u128) -> Place {
        // The smaller root of cells_outside(k) = index, rounded down.
        let sum = self.rows + self.cols;
        let ring = (sum - 1 - floor_sqrt(u128::from(sum).pow(2) - 4 * index - 1)) / 4;
        let (height, width) = self.ring_size(ring);
        let (in_ring, half) = (index - self.cells_outside(ring), u128::from(width + height - 1));
        let (side, in_half, across) = if in_ring < half {
            (0, in_ring as u64, width)
        } else {
            (2, (in_ring - half) as u64, width - 1)
        };
        let turned = in_half >= across;
        Place {
            ring,
            side: side + u8::from(turned),
            offset: if turned { in_half - across } else { in_half },
        }
    }

    fn rings_meeting(&self, rect: Rect) -> Option<RangeInclusive<u64>> {
        let rect = rect.intersection(Rect::of_size(self.rows, self.cols).ok()?)?;
        let ring = |cell| self.locate(cell).map(|place| place.ring);
        let middle = Cell::new(self.rows as i64 / 2, self.cols as i64 / 2);
        Some(ring(rect.min)?.min(ring(rect.max)?)..=ring(rect.nearest(middle))?)
    }
}
