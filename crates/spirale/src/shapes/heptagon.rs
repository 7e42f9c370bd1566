use crate::Shape;
use crate::frame::Frame;
use crate::polygon::{Offset, Polygon, endless_constructors};

/// The endless heptagonal spiral: squares with one corner cut off, in 8 orientations.
///
/// Ring k has 7k cells, and the last ring is 2⁶³−1.
///
/// ```text
/// 13 12 11
/// 14  3  2 10
/// 15  4  0  1  9
/// 16  5  6  7  8
/// 17 18 19 20 21
/// ```
/// ```
/// use spirale::{Cell, Heptagon, Spiral};
///
/// assert_eq!(Heptagon::default().cell_at(3), Some(Cell::new(-1, -1)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Heptagon(Frame);

endless_constructors!(Heptagon);

impl Polygon for Heptagon {
    const SHAPE: Shape = Shape::Heptagon;
    const SIDES: &'static [(Offset, Offset)] = &[
        ((1, 1), (-1, 0)),
        ((0, 1), (-1, -1)),
        ((-1, 0), (0, -1)),
        ((-1, -1), (1, 0)),
        ((1, -1), (0, 1)),
    ];

    #[inline]
    fn frame(&self) -> Frame {
        self.0
    }
}
