use crate::Shape;
use crate::frame::Frame;
use crate::polygon::{Offset, Polygon, endless_constructors};

/// The endless spiral of eight-pointed stars, in 8 orientations.
///
/// Ring k has 16k cells, and the last ring is 2⁶²−1.
///
/// ```text
///       28          24
///       29 27    25 23
/// 32 31 30  6 26  4 22 21 20
///    33  8  7  5  3  2 19
///       34  9  0  1 18
///    35 10 11 13 15 16 17
/// 36 37 38 12 42 14 46 47 48
///       39 41    43 45
///       40          44
/// ```
/// ```
/// use spirale::{Cell, Octagram, Spiral};
///
/// assert_eq!(Octagram::default().cell_at(3), Some(Cell::new(-1, 1)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Octagram(Frame);

endless_constructors!(Octagram);

impl Polygon for Octagram {
    const SHAPE: Shape = Shape::Octagram;
    const SIDES: &'static [(Offset, Offset)] = &[
        ((1, 2), (-1, -1)),
        ((0, 1), (-1, 1)),
        ((-1, 2), (0, -1)),
        ((-1, 1), (-1, 0)),
        ((-2, 1), (1, -1)),
        ((-1, 0), (-1, -1)),
        ((-2, -1), (1, 0)),
        ((-1, -1), (0, -1)),
        ((-1, -2), (1, 1)),
        ((0, -1), (1, -1)),
        ((1, -2), (0, 1)),
        ((1, -1), (1, 0)),
        ((2, -1), (-1, 1)),
        ((1, 0), (1, 1)),
        ((2, 1), (-1, 0)),
        ((1, 1), (0, 1)),
    ];

    #[inline]
    fn frame(&self) -> Frame {
        self.0
    }
}
