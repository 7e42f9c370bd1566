use core::fmt;
use core::num::TryFromIntError;

/// A place on the page. Rows grow down and columns grow right.
///
/// Spirals cover coordinates within ±(2⁶³−1), so `i64::MIN` is outside all of them.
///
/// ```
/// use spirale::Cell;
///
/// let cell = Cell::from((2, 5));
/// assert_eq!(cell.to_xy(), (5, -2));
/// assert_eq!(<(usize, usize)>::try_from(cell), Ok((2, 5)));
/// assert!(<(usize, usize)>::try_from(Cell::new(-1, 0)).is_err());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cell {
    /// Grows downward.
    pub row: i64,
    /// Grows to the right.
    pub col: i64,
}

impl Cell {
    /// The cell in `row` and `col`.
    #[inline]
    pub const fn new(row: i64, col: i64) -> Self {
        Self { row, col }
    }

    /// The cell at `(row, col)`. `try_into` goes back.
    // With a `From`, a pair of literals would become `i32`, and a large one would not compile.
    #[inline]
    pub const fn from_i32((row, col): (i32, i32)) -> Self {
        Self::new(row as i64, col as i64)
    }

    /// The cell at `(x, y)`, with y growing up. A `y` of `i64::MIN` stays outside every spiral.
    #[inline]
    pub const fn from_xy(x: i64, y: i64) -> Self {
        Self::new(y.wrapping_neg(), x)
    }

    /// This cell as `(x, y)`, with y growing up. The inverse of [`Cell::from_xy`].
    #[inline]
    pub const fn to_xy(self) -> (i64, i64) {
        (self.col, self.row.wrapping_neg())
    }

    #[inline]
    pub(crate) const fn in_range(self) -> bool {
        self.row != i64::MIN && self.col != i64::MIN
    }

    /// `None` outside ±(2⁶³−1).
    #[inline]
    pub(crate) fn narrow(row: i128, col: i128) -> Option<Self> {
        Some(Self::new(row.try_into().ok()?, col.try_into().ok()?)).filter(|cell| cell.in_range())
    }

    /// Wraps, so that a walk may step once past its last cell without a check.
    #[inline]
    pub(crate) const fn stepped(self, step: (i64, i64), times: u64) -> Self {
        Self::new(
            self.row.wrapping_add(step.0.wrapping_mul(times as i64)),
            self.col.wrapping_add(step.1.wrapping_mul(times as i64)),
        )
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}

impl From<(i64, i64)> for Cell {
    #[inline]
    fn from((row, col): (i64, i64)) -> Self {
        Self::new(row, col)
    }
}

impl From<[i64; 2]> for Cell {
    #[inline]
    fn from([row, col]: [i64; 2]) -> Self {
        Self::new(row, col)
    }
}

impl From<Cell> for (i64, i64) {
    #[inline]
    fn from(cell: Cell) -> Self {
        (cell.row, cell.col)
    }
}

impl From<Cell> for [i64; 2] {
    #[inline]
    fn from(cell: Cell) -> Self {
        [cell.row, cell.col]
    }
}

impl TryFrom<Cell> for (usize, usize) {
    type Error = TryFromIntError;

    #[inline]
    fn try_from(cell: Cell) -> Result<Self, Self::Error> {
        Ok((cell.row.try_into()?, cell.col.try_into()?))
    }
}

impl TryFrom<Cell> for (i32, i32) {
    type Error = TryFromIntError;

    #[inline]
    fn try_from(cell: Cell) -> Result<Self, Self::Error> {
        Ok((cell.row.try_into()?, cell.col.try_into()?))
    }
}

impl TryFrom<Cell> for [usize; 2] {
    type Error = TryFromIntError;

    #[inline]
    fn try_from(cell: Cell) -> Result<Self, Self::Error> {
        <(usize, usize)>::try_from(cell).map(Self::from)
    }
}

impl TryFrom<(usize, usize)> for Cell {
    type Error = TryFromIntError;

    #[inline]
    fn try_from((row, col): (usize, usize)) -> Result<Self, Self::Error> {
        Ok(Self::new(row.try_into()?, col.try_into()?))
    }
}
