//! What follows from a polygon's table of sides: their lengths, and where a point lies.
//!
//! A point on a side is `ring × corner + steps × step`. Cross products solve that for both
//! unknowns, each times the shape's spacing.

/// Rows and columns.
pub type Offset = (i64, i64);

/// For each side of ring 1: the corner that it leaves, and its step.
pub type Sides = &'static [(Offset, Offset)];

const MOST_CELLS: usize = 16;

/// Ring 1, measured.
pub struct Outline {
    /// The cells before each side, and after the last.
    pub starts: [u8; MOST_CELLS + 1],
    /// The side of each cell.
    pub side_at: [u8; MOST_CELLS],
    pub top_left: Offset,
    pub bottom_right: Offset,
}

impl Outline {
    /// A table whose sides do not join up does not compile.
    pub const fn of(sides: Sides) -> Self {
        let (mut starts, mut side_at) = ([0; MOST_CELLS + 1], [0; MOST_CELLS]);
        let (mut top_left, mut bottom_right, mut side, mut cells) = ((0, 0), (0, 0), 0, 0);
        while side < sides.len() {
            let ((mut at, step), (end, _)) = (sides[side], sides[(side + 1) % sides.len()]);
            while at.0 != end.0 || at.1 != end.1 {
                at = (at.0 + step.0, at.1 + step.1);
                side_at[cells] = side as u8;
                cells += 1;
            }
            top_left = (-max(-top_left.0, -at.0), -max(-top_left.1, -at.1));
            bottom_right = (max(bottom_right.0, at.0), max(bottom_right.1, at.1));
            side += 1;
            starts[side] = cells as u8;
        }
        Self { starts, side_at, top_left, bottom_right }
    }

    /// The most rows or columns that a corner is from the centre.
    pub const fn reach(&self) -> i64 {
        let Self { top_left, bottom_right, .. } = *self;
        max(max(-top_left.0, -top_left.1), max(bottom_right.0, bottom_right.1))
    }

    #[inline(always)]
    pub fn cells_before(&self, side: u8) -> u64 {
        self.starts[usize::from(side)].into()
    }

    #[inline(always)]
    pub fn side_len(&self, side: u8) -> u64 {
        self.cells_before(side + 1) - self.cells_before(side)
    }

    /// The side of a point other than the centre, then its ring and steps, both times the spacing.
    #[inline]
    pub fn solve(&self, sides: Sides, point: (i128, i128)) -> (u8, i128, i128) {
        let cross = |(row, col): Offset| i128::from(row) * point.1 - i128::from(col) * point.0;
        let all =
            (0..).zip(sides).map(|(side, &(corner, step))| (side, -cross(step), cross(corner)));
        let mut on_side = all.filter(|&(side, ring, steps)| {
            0 < steps && steps <= ring * self.side_len(side) as i128
        });
        on_side.next().unwrap_or_default()
    }
}

const fn max(a: i64, b: i64) -> i64 {
    if a > b { a } else { b }
}
