//! Sand that scatters from each cell as the path enters it.

use spirale::{AnySpiral, Cell, Spiral};

/// Cells ahead, cells to either side, and the percentage that lands on each.
const SHARES: [(i64, i64, i128); 5] = [(2, 0, 5), (1, 1, 10), (0, 1, 7), (0, 2, 2), (-1, 1, 1)];

#[derive(Clone)]
pub struct Storm {
    rows: i64,
    cols: i64,
    sand: Vec<i128>,
    /// What has left the grid.
    pub lost: i128,
}

impl Storm {
    /// `None` unless the table has the grid's size.
    pub fn new(spiral: AnySpiral, table: &[i128]) -> Option<Self> {
        let bounds = spiral.bounds().filter(|bounds| bounds.area() == table.len() as u128)?;
        Some(Self {
            rows: bounds.rows() as i64,
            cols: bounds.cols() as i64,
            sand: table.into(),
            lost: 0,
        })
    }

    /// Each step of the path: the cell that it enters, and its direction.
    pub fn steps(spiral: AnySpiral) -> impl Iterator<Item = (Cell, (i64, i64))> {
        let pairs = spiral.cells().zip(spiral.cells().skip(1));
        pairs.map(|(from, to)| (to, (to.row - from.row, to.col - from.col)))
    }

    fn place(&self, Cell { row, col }: Cell) -> Option<usize> {
        let is_inside = (0..self.rows).contains(&row) && (0..self.cols).contains(&col);
        is_inside.then(|| (row * self.cols + col) as usize)
    }

    pub fn sand_in(&self, cell: Cell) -> Option<i128> {
        self.place(cell).map(|place| self.sand[place])
    }

    /// Empties a cell, and gives what was left for the cell ahead.
    pub fn scatter(&mut self, cell: Cell, (down, right): (i64, i64)) -> i128 {
        let sand = self.place(cell).map_or(0, |place| std::mem::take(&mut self.sand[place]));
        let mut land = |ahead: i64, aside: i64, share: i128| {
            let (row, col) = (ahead * down + aside * right, ahead * right - aside * down);
            match self.place(Cell::new(cell.row + row, cell.col + col)) {
                Some(place) => self.sand[place] += share,
                None => self.lost += share,
            }
        };
        let mut rest = sand;
        for (ahead, aside, percent) in SHARES {
            for aside in [aside, -aside].into_iter().take(if aside == 0 { 1 } else { 2 }) {
                land(ahead, aside, sand * percent / 100);
                rest -= sand * percent / 100;
            }
        }
        land(1, 0, rest);
        rest
    }
}
