use crate::Cell;

/// A direction on the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Direction {
    /// Towards larger columns.
    Right,
    /// Towards larger rows.
    Down,
    /// Towards smaller columns.
    Left,
    /// Towards smaller rows.
    Up,
}

impl Direction {
    /// All four, clockwise from the right.
    pub const ALL: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    /// One step this way, as `(rows, columns)`.
    #[inline]
    pub const fn step(self) -> (i64, i64) {
        [(0, 1), (1, 0), (0, -1), (-1, 0)][self as usize]
    }

    /// The direction after a quarter turn.
    #[inline]
    #[must_use]
    pub const fn turned(self, turn: Turn) -> Self {
        Self::ALL[(self as usize + if matches!(turn, Turn::Clockwise) { 1 } else { 3 }) % 4]
    }
}

/// Which way the path turns as seen on the page (rows growing down), while the index grows.
///
/// ```text
/// Clockwise    Anticlockwise
/// 6 7 8        4 3 2
/// 5 0 1        5 0 1
/// 4 3 2        6 7 8
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Turn {
    /// Right, down, left, up.
    #[cfg_attr(feature = "serde", serde(rename = "cw"))]
    Clockwise,
    /// Right, up, left, down.
    #[cfg_attr(feature = "serde", serde(rename = "ccw"))]
    Anticlockwise,
}

impl Turn {
    /// Both turns.
    pub const ALL: [Self; 2] = [Self::Clockwise, Self::Anticlockwise];

    /// The other turn.
    #[inline]
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self::ALL[1 - self as usize]
    }

    /// An outward path is the inward path of the other turn, read backwards.
    #[inline]
    pub(crate) const fn inward(self, winding: Winding) -> Self {
        if matches!(winding, Winding::Outward) { self.opposite() } else { self }
    }
}

/// The corner of a grid that holds the path's outer end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Corner {
    /// The first row and the first column.
    TopLeft,
    /// The first row and the last column.
    TopRight,
    /// The last row and the last column.
    BottomRight,
    /// The last row and the first column.
    BottomLeft,
}

impl Corner {
    /// All four, clockwise from the top left.
    pub const ALL: [Self; 4] = [Self::TopLeft, Self::TopRight, Self::BottomRight, Self::BottomLeft];
}

/// Whether the path through a grid starts at its corner or ends there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Winding {
    /// From the corner to the middle.
    Inward,
    /// From the middle to the corner.
    Outward,
}

impl Winding {
    /// Both windings.
    pub const ALL: [Self; 2] = [Self::Inward, Self::Outward];
}

/// All that chooses a spiral besides its shape. See [`AnySpiral`](crate::AnySpiral).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Layout {
    /// Winds outward from a centre for ever.
    Endless {
        /// The direction of the first step.
        first: Direction,
        /// The way it turns.
        turn: Turn,
        /// The cell of index 0.
        centre: Cell,
    },
    /// Fills `rows × cols`, with `(0, 0)` at the top left.
    Grid {
        /// From 1 to 2⁶³−1.
        rows: u64,
        /// From 1 to 2⁶³−1.
        cols: u64,
        /// Where the path's outer end is.
        corner: Corner,
        /// The way it turns while the index grows.
        turn: Turn,
        /// Whether the path starts or ends at the corner.
        winding: Winding,
    },
    /// Winds outward from a straight bar for ever. Only the square has it: see [`Bar`](crate::Bar).
    Bar {
        /// The direction in which the bar is walked.
        first: Direction,
        /// The way it turns.
        turn: Turn,
        /// The bar's middle cell, or the later of two.
        centre: Cell,
        /// The bar's cells, less one. At most 2⁶³−1.
        wider: u64,
    },
}
