//! Conversions with `mint`, and through it with glam, nalgebra and the others. As on a screen, `x`
//! is the column and `y` is the row.

use core::num::TryFromIntError;

use mint::{Point2, Vector2};

use crate::Cell;

macro_rules! conversions {
    ($($name:ident)+) => {$(
        /// `x` is the column, and `y` is the row.
        impl<T: Into<i64>> From<$name<T>> for Cell {
            #[inline]
            fn from($name { x, y }: $name<T>) -> Self {
                Self::new(y.into(), x.into())
            }
        }

        /// `x` is the column, and `y` is the row.
        impl From<Cell> for $name<i64> {
            #[inline]
            fn from(cell: Cell) -> Self {
                Self { x: cell.col, y: cell.row }
            }
        }

        /// `x` is the column, and `y` is the row.
        impl TryFrom<Cell> for $name<i32> {
            type Error = TryFromIntError;

            #[inline]
            fn try_from(cell: Cell) -> Result<Self, Self::Error> {
                Ok(Self { x: cell.col.try_into()?, y: cell.row.try_into()? })
            }
        }
    )+};
}

conversions!(Point2 Vector2);
