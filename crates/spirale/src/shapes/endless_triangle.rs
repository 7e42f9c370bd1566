use crate::Shape;
use crate::frame::Frame;
use crate::polygon::{Offset, Polygon, endless_constructors};

/// The endless spiral of equilateral triangles, in 8 orientations.
///
/// Ring k has 9k cells, and the last ring is (2⁶³−1) / 3. Its cells are those of a
/// [`Hex`](crate::Hex) with the same centre and first step.
///
/// ```text
///                   15
///                16    14
///             17     3    13
///          18     4     2    12
///       19     5     0     1    11
///    20     6     7     8     9    10
/// 21    22    23    24    25    26    27
/// ```
/// ```
/// use spirale::{Cell, EndlessTriangle, Spiral};
///
/// assert_eq!(EndlessTriangle::default().cell_at(3), Some(Cell::new(-2, 0)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct EndlessTriangle(Frame);

endless_constructors!(EndlessTriangle);

impl Polygon for EndlessTriangle {
    const SHAPE: Shape = Shape::Triangle;
    const SIDES: &'static [(Offset, Offset)] =
        &[((1, 3), (-1, -1)), ((-2, 0), (1, -1)), ((1, -3), (0, 2))];
    const SPACING: u64 = 2;

    #[inline]
    fn frame(&self) -> Frame {
        self.0
    }
}
