use crate::frame::Frame;
use crate::polygon::{Offset, Polygon, endless_constructors};
use crate::{Cell, Direction, Shape, Spiral};

/// The endless spiral of hexagons, in 8 orientations.
///
/// Its cells are those an even `row + col` from the centre. With a first step right or left the
/// columns are doubled; with one up or down, the rows. Ring k has 6k cells. It covers every such
/// cell whose coordinates are within ±(2⁶³−1), in rings up to 2⁶³−1.
///
/// ```text
///      -2 -1  0  1  2
/// -1       3     2
///  0    4     0     1
///  1       5     6
/// ```
/// ```
/// use spirale::{Cell, Hex, Spiral};
///
/// let hex = Hex::default();
/// assert_eq!(hex.cell_at(2), Some(Cell::new(-1, 1)));
/// assert_eq!(hex.index_of(Cell::new(0, 1)), None);
/// assert_eq!(hex.to_axial(Cell::new(-1, 1)), Some((1, -1)));
/// assert_eq!(hex.from_axial(1, 0), Some(Cell::new(0, 2)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hex(Frame);

endless_constructors!(Hex);

impl Hex {
    /// The axial coordinates `(q, r)` of a cell, or `None` if it is no cell of this spiral.
    ///
    /// With doubled columns `r = row` and `q = (col − row) / 2`; with doubled rows `q = col` and
    /// `r = (row − col) / 2`. Halves round down, which matters only if the centre's `row + col`
    /// is odd.
    pub fn to_axial(&self, cell: Cell) -> Option<(i64, i64)> {
        let half_gap = |a: i64, b: i64| ((i128::from(a) - i128::from(b)) >> 1) as i64;
        let Cell { row, col } = cell;
        (cell.in_range() && (row ^ col) & 1 == self.parity()).then(|| {
            if self.doubles_rows() { (col, half_gap(row, col)) } else { (half_gap(col, row), row) }
        })
    }

    /// The cell at axial `(q, r)`, or `None` outside ±(2⁶³−1). The inverse of [`Hex::to_axial`].
    pub fn from_axial(&self, q: i64, r: i64) -> Option<Cell> {
        let (q, r, odd) = (i128::from(q), i128::from(r), i128::from(self.parity()));
        if self.doubles_rows() {
            Cell::narrow(2 * r + q + odd, q)
        } else {
            Cell::narrow(r, 2 * q + r + odd)
        }
    }

    /// The 6 hexagons that touch `cell`, in this spiral's order, less any off the plane.
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone + use<> {
        self.around((0, 0)).ring(1).filter_map(move |step| cell.checked_add(step))
    }

    /// The steps between two hexagons, or `None` if a gap is one of them or they are over 2⁶³−1
    /// steps apart.
    pub fn distance(&self, from: Cell, to: Cell) -> Option<u64> {
        self.to_axial(from).and(self.around(from).ring_of(to))
    }

    fn doubles_rows(&self) -> bool {
        matches!(self.0.first, Direction::Up | Direction::Down)
    }

    fn parity(&self) -> i64 {
        (self.0.centre.row ^ self.0.centre.col) & 1
    }
}

// The top and bottom sides lie in the rows ±k. On the four slanted sides the row counts the steps.
impl Polygon for Hex {
    const SHAPE: Shape = Shape::Hex;
    const SIDES: &'static [(Offset, Offset)] = &[
        ((1, 1), (-1, 1)),
        ((0, 2), (-1, -1)),
        ((-1, 1), (0, -2)),
        ((-1, -1), (1, -1)),
        ((0, -2), (1, 1)),
        ((1, -1), (0, 2)),
    ];
    const SPACING: u64 = 2;
    const LAST_RING: u64 = i64::MAX as u64;
    const IS_CONVEX_AND_MIRRORED: bool = true;

    #[inline]
    fn frame(&self) -> Frame {
        self.0
    }

    #[inline]
    fn ring_of_point(row: i128, col: i128) -> u128 {
        let (rows, cols) = (row.unsigned_abs(), col.unsigned_abs());
        rows.max((rows + cols) / 2)
    }

    #[inline]
    fn side_and_steps(row: i128, col: i128, ring: i128) -> (u8, i128) {
        if row == -ring && col < ring {
            (2, (ring - col) / 2)
        } else if row == ring && col > -ring {
            (5, (ring + col) / 2)
        } else if col > 0 {
            if row >= 0 { (0, ring - row) } else { (1, row.abs()) }
        } else if row <= 0 {
            (3, ring + row)
        } else {
            (4, row.abs())
        }
    }
}
