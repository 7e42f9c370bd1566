use crate::Shape;
use crate::frame::Frame;
use crate::polygon::{Offset, Polygon, endless_constructors};

/// The endless spiral of triangles that stand on their long side, in 8 orientations.
///
/// Ring k has 8k cells, and the last ring is 2⁶²−1.
///
/// ```text
///             12
///          13  2 11
///       14  3  0  1 10
///    15  4  5  6  7  8  9
/// 16 17 18 19 20 21 22 23 24
/// ```
/// ```
/// use spirale::{Cell, Pyramid, Spiral};
///
/// assert_eq!(Pyramid::default().cell_at(3), Some(Cell::new(0, -1)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pyramid(Frame);

endless_constructors!(Pyramid);

impl Polygon for Pyramid {
    const SHAPE: Shape = Shape::Pyramid;
    const SIDES: &'static [(Offset, Offset)] =
        &[((1, 2), (-1, -1)), ((-1, 0), (1, -1)), ((1, -2), (0, 1))];

    #[inline]
    fn frame(&self) -> Frame {
        self.0
    }
}
