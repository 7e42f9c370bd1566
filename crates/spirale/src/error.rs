use core::fmt;

/// Why a spiral, a rectangle or a table was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// A side of a grid is 0 or above 2⁶³−1.
    Size,
    /// A rectangle's first corner is below or right of its second.
    CornerOrder,
    /// A cell or a number is outside the range that its user states.
    OutOfRange,
    /// The shape needs as many rows as columns.
    NotSquare,
    /// The shape has no such corner.
    NoSuchCorner,
    /// No shape has that name and that kind of layout.
    NoSuchShape,
    /// A table does not have the grid's size.
    TableSize,
    /// The shape needs an odd number of rows.
    EvenSize,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Size => "each side of a grid must be from 1 to 9223372036854775807",
            Self::CornerOrder => "the top-left corner must come before the bottom-right one",
            Self::OutOfRange => "the value is outside the spiral's range",
            Self::NotSquare => "this shape needs as many rows as columns",
            Self::EvenSize => "this shape needs an odd number of rows",
            Self::NoSuchCorner => "this shape has no such corner",
            Self::NoSuchShape => "no shape has this name and this kind of layout",
            Self::TableSize => "the table must have the grid's rows and columns",
        })
    }
}

impl core::error::Error for Error {}
