use crate::Shape;
use crate::frame::Frame;
use crate::polygon::{Offset, Polygon, endless_constructors};

/// The endless spiral of anvils, which are narrow at the waist, in 8 orientations.
///
/// Ring k has 12k cells, and the last ring is 2⁶²−1. The first step is diagonal: `first`,
/// and to the side of the turn.
///
/// ```text
/// 20 19 18 17 16 15 14 13 36
///    21  4  3  2  1 12 35
///       22  5  0 11 34
///    23  6  7  8  9 10 33
/// 24 25 26 27 28 29 30 31 32
/// ```
/// ```
/// use spirale::{Anvil, Cell, Spiral};
///
/// assert_eq!(Anvil::default().cell_at(3), Some(Cell::new(-1, -1)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Anvil(Frame);

endless_constructors!(Anvil);

impl Polygon for Anvil {
    const SHAPE: Shape = Shape::Anvil;
    const SIDES: &'static [(Offset, Offset)] = &[
        ((-1, 2), (0, -1)),
        ((-1, -2), (1, 1)),
        ((0, -1), (1, -1)),
        ((1, -2), (0, 1)),
        ((1, 2), (-1, -1)),
        ((0, 1), (-1, 1)),
    ];

    #[inline]
    fn frame(&self) -> Frame {
        self.0
    }
}
