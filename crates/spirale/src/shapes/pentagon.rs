use crate::Shape;
use crate::frame::Frame;
use crate::polygon::{Offset, Polygon, endless_constructors};

/// The endless spiral of pentagons: diamonds with one square corner, in 8 orientations.
///
/// Ring k has 5k cells, and the last ring is 2⁶³−1.
///
/// ```text
///        9
///    10  2  8
/// 11  3  0  1  7
///    12  4  5  6
///       13 14 15
/// ```
/// ```
/// use spirale::{Cell, Pentagon, Spiral};
///
/// assert_eq!(Pentagon::default().cell_at(3), Some(Cell::new(0, -1)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pentagon(Frame);

endless_constructors!(Pentagon);

impl Polygon for Pentagon {
    const SHAPE: Shape = Shape::Pentagon;
    const SIDES: &'static [(Offset, Offset)] = &[
        ((1, 1), (-1, 0)),
        ((0, 1), (-1, -1)),
        ((-1, 0), (1, -1)),
        ((0, -1), (1, 1)),
        ((1, 0), (0, 1)),
    ];

    #[inline]
    fn frame(&self) -> Frame {
        self.0
    }
}
