//! Where cells sit on a picture, and what outline they have.

/// In pixels from the top left: x, then y.
pub type Point = (f32, f32);

/// From a hexagon's centre to a vertex, as a share of the distance to its neighbour.
const HEX_RADIUS: f32 = 0.577_35;

#[derive(Clone, Copy, PartialEq)]
pub enum Tiling {
    Squares,
    /// Doubled columns.
    PointyHexagons,
    /// Doubled rows.
    FlatHexagons,
}

impl Tiling {
    /// `(x, y)` for squares or pointy hexagons, as it applies to this tiling.
    fn oriented(self, square: Point, (x, y): Point) -> Point {
        match self {
            Self::Squares => square,
            Self::PointyHexagons => (x, y),
            Self::FlatHexagons => (y, x),
        }
    }

    /// From one column to the next and one row to the next, for cells of size 1.
    pub fn pitch(self) -> Point {
        self.oriented((1.0, 1.0), (0.5, 1.5 * HEX_RADIUS))
    }

    /// The width and height of a cell of size 1.
    pub fn extent(self) -> Point {
        self.oriented((1.0, 1.0), (1.0, 2.0 * HEX_RADIUS))
    }

    pub fn outline(self, centre: Point, size: f32) -> Vec<Point> {
        const R: f32 = HEX_RADIUS;
        let corners: &[Point] = match self {
            Self::Squares => &[(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)],
            _ => &[
                (0.0, -R),
                (0.5, -R / 2.0),
                (0.5, R / 2.0),
                (0.0, R),
                (-0.5, R / 2.0),
                (-0.5, -R / 2.0),
            ],
        };
        corners
            .iter()
            .map(|&corner| self.oriented(corner, corner))
            .map(|(x, y)| (centre.0 + x * size, centre.1 + y * size))
            .collect()
    }
}
