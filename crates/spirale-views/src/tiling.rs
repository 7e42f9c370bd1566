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

    /// Whether only every second place is a cell.
    pub fn has_gaps(self) -> bool {
        self != Self::Squares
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

/// A tiling at some size and place on a picture.
#[derive(Clone, Copy)]
pub struct Lattice {
    pub tiling: Tiling,
    /// A cell's width.
    pub cell: f32,
    /// The top left of the first cell's box.
    pub corner: Point,
}

impl Lattice {
    /// Of the cell that is `rows` and `cols` from the first.
    pub fn centre(self, rows: i64, cols: i64) -> Point {
        self.point(rows as f32, cols as f32)
    }

    /// Also between the centres.
    pub fn point(self, rows: f32, cols: f32) -> Point {
        let (pitch, extent) = (self.tiling.pitch(), self.tiling.extent());
        (
            self.corner.0 + (cols * pitch.0 + extent.0 / 2.0) * self.cell,
            self.corner.1 + (rows * pitch.1 + extent.1 / 2.0) * self.cell,
        )
    }

    /// The width and the height that so many rows and columns take, in whole pixels.
    pub fn span(self, rows: u64, cols: u64) -> (u128, u128) {
        let (pitch, extent) = (self.tiling.pitch(), self.tiling.extent());
        let span = |count: u64, pitch: f32, extent: f32| {
            let cells = (count - 1) as f64 * f64::from(pitch) + f64::from(extent);
            (cells * f64::from(self.cell)).ceil() as u128
        };
        (span(cols, pitch.0, extent.0), span(rows, pitch.1, extent.1))
    }
}
