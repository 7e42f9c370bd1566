use crate::{Cell, Error};

/// A rectangle of cells that includes both of its corners, and so is never empty.
///
/// ```
/// use spirale::Rect;
///
/// let window = Rect::new((-3, -3), (2, 0))?;
/// assert_eq!((window.rows(), window.cols()), (6, 4));
/// # Ok::<(), spirale::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "[Cell; 2]", into = "[Cell; 2]"))]
pub struct Rect {
    pub(crate) min: Cell,
    pub(crate) max: Cell,
}

impl Rect {
    pub(crate) const PLANE: Self =
        Self { min: Cell::new(-i64::MAX, -i64::MAX), max: Cell::new(i64::MAX, i64::MAX) };

    /// The rectangle between two corners.
    ///
    /// # Errors
    /// [`Error::CornerOrder`], or [`Error::OutOfRange`] for a coordinate of `i64::MIN`.
    pub fn new(top_left: impl Into<Cell>, bottom_right: impl Into<Cell>) -> Result<Self, Error> {
        let (min, max) = (top_left.into(), bottom_right.into());
        if !min.in_range() || !max.in_range() {
            Err(Error::OutOfRange)
        } else if min.row > max.row || min.col > max.col {
            Err(Error::CornerOrder)
        } else {
            Ok(Self { min, max })
        }
    }

    /// The cell with the smallest row and column.
    pub const fn top_left(self) -> Cell {
        self.min
    }

    /// The cell with the largest row and column.
    pub const fn bottom_right(self) -> Cell {
        self.max
    }

    /// The four corners, clockwise from the top left.
    pub const fn corners(self) -> [Cell; 4] {
        let Self { min, max } = self;
        [min, Cell::new(min.row, max.col), max, Cell::new(max.row, min.col)]
    }

    /// The number of rows.
    pub const fn rows(self) -> u64 {
        self.max.row.abs_diff(self.min.row) + 1
    }

    /// The number of columns.
    pub const fn cols(self) -> u64 {
        self.max.col.abs_diff(self.min.col) + 1
    }

    /// Rows times columns.
    pub const fn area(self) -> u128 {
        self.rows() as u128 * self.cols() as u128
    }

    /// Whether `cell` is inside or on the edge.
    pub fn contains(self, cell: Cell) -> bool {
        self.nearest(cell) == cell
    }

    /// The cells that both rectangles have, if any.
    pub fn intersection(self, other: Self) -> Option<Self> {
        let min = (self.min.row.max(other.min.row), self.min.col.max(other.min.col));
        Self::new(min, (self.max.row.min(other.max.row), self.max.col.min(other.max.col))).ok()
    }

    /// The bounds of a grid. Each side must be from 1 to 2⁶³−1.
    pub(crate) fn of_size(rows: u64, cols: u64) -> Result<Self, Error> {
        let last = |side| i64::try_from(side).ok().filter(|&side| side > 0).ok_or(Error::Size);
        Self::new((0, 0), (last(rows)? - 1, last(cols)? - 1))
    }

    pub(crate) fn nearest(self, to: Cell) -> Cell {
        let Self { min, max } = self;
        Cell::new(to.row.clamp(min.row, max.row), to.col.clamp(min.col, max.col))
    }
}

impl TryFrom<[Cell; 2]> for Rect {
    type Error = Error;

    fn try_from([top_left, bottom_right]: [Cell; 2]) -> Result<Self, Error> {
        Self::new(top_left, bottom_right)
    }
}

impl From<Rect> for [Cell; 2] {
    fn from(rect: Rect) -> Self {
        [rect.min, rect.max]
    }
}
