//! Cells as offsets: sums, neighbours and distances.

use core::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

use crate::{Cell, Direction};

/// What an operator gives past the plane's edge. Like a NaN, it stays so in later sums.
const OUTSIDE: Cell = Cell::new(i64::MIN, i64::MIN);

/// Offsets, neighbours and distances. Each takes constant time.
///
/// `+`, `-` and `*` neither panic nor wrap. Past ±(2⁶³−1) they give a cell of `i64::MIN`, which is
/// in no spiral and no rectangle.
///
/// ```
/// use spirale::{Cell, Direction};
///
/// let player = Cell::new(10, 10);
/// assert_eq!(player + (1, -2), Cell::new(11, 8));
/// assert_eq!(player + Direction::Up - player, Cell::new(-1, 0));
/// assert_eq!(player.checked_add((i64::MAX, 0)), None);
/// assert_eq!(player.manhattan_distance((7, 14)), 7);
/// ```
impl Cell {
    /// The cell `offset` away, or `None` outside ±(2⁶³−1).
    #[inline]
    pub fn checked_add(self, offset: impl Into<Self>) -> Option<Self> {
        let offset = offset.into();
        let sum = Self::new(self.row.checked_add(offset.row)?, self.col.checked_add(offset.col)?);
        (self.in_range() && offset.in_range() && sum.in_range()).then_some(sum)
    }

    /// The offset from `other` to this cell, or `None` outside ±(2⁶³−1).
    #[inline]
    pub fn checked_sub(self, other: impl Into<Self>) -> Option<Self> {
        self.checked_add(-other.into())
    }

    /// The 4 cells that share an edge with it, clockwise from the right, less any off the plane.
    pub fn neighbours(self) -> impl Iterator<Item = Self> + Clone {
        Direction::ALL.into_iter().filter_map(move |way| self.checked_add(way.step()))
    }

    /// Like [`neighbours`](Self::neighbours), with the diagonal ones between them: 8 in all.
    pub fn all_neighbours(self) -> impl Iterator<Item = Self> + Clone {
        let steps = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];
        steps.into_iter().filter_map(move |step| self.checked_add(step))
    }

    /// The steps to `other` along rows and columns: its ring in a [`Diamond`](crate::Diamond).
    #[inline]
    pub fn manhattan_distance(self, other: impl Into<Self>) -> u128 {
        let (rows, cols) = self.gaps(other.into());
        u128::from(rows) + u128::from(cols)
    }

    /// A king's moves to `other`: its ring in an [`Endless`](crate::Endless).
    #[inline]
    pub fn chebyshev_distance(self, other: impl Into<Self>) -> u64 {
        let (rows, cols) = self.gaps(other.into());
        rows.max(cols)
    }

    /// The square of the straight distance to `other`. It stops at `u128::MAX`, for cells that are
    /// 2⁶⁴ or more apart.
    #[inline]
    pub fn squared_distance(self, other: impl Into<Self>) -> u128 {
        let (rows, cols) = self.gaps(other.into());
        u128::from(rows).pow(2).saturating_add(u128::from(cols).pow(2))
    }

    /// The straight distance to `other`.
    #[cfg(feature = "std")]
    #[inline]
    pub fn distance(self, other: impl Into<Self>) -> f64 {
        let (rows, cols) = self.gaps(other.into());
        (rows as f64).hypot(cols as f64)
    }

    #[inline]
    fn gaps(self, other: Self) -> (u64, u64) {
        (self.row.abs_diff(other.row), self.col.abs_diff(other.col))
    }
}

/// One step that way.
impl From<Direction> for Cell {
    #[inline]
    fn from(direction: Direction) -> Self {
        direction.step().into()
    }
}

impl<T: Into<Self>> Add<T> for Cell {
    type Output = Self;

    #[inline]
    fn add(self, offset: T) -> Self {
        self.checked_add(offset).unwrap_or(OUTSIDE)
    }
}

impl<T: Into<Self>> Sub<T> for Cell {
    type Output = Self;

    #[inline]
    fn sub(self, other: T) -> Self {
        self.checked_sub(other).unwrap_or(OUTSIDE)
    }
}

impl<T: Into<Self>> AddAssign<T> for Cell {
    #[inline]
    fn add_assign(&mut self, offset: T) {
        *self = *self + offset;
    }
}

impl<T: Into<Self>> SubAssign<T> for Cell {
    #[inline]
    fn sub_assign(&mut self, other: T) {
        *self = *self - other;
    }
}

impl Neg for Cell {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        self * -1
    }
}

impl Mul<i64> for Cell {
    type Output = Self;

    #[inline]
    fn mul(self, times: i64) -> Self {
        let scaled = |at: i64| i128::from(at) * i128::from(times);
        let product = Self::narrow(scaled(self.row), scaled(self.col));
        product.filter(|_| self.in_range()).unwrap_or(OUTSIDE)
    }
}
