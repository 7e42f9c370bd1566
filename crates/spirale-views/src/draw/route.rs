//! A user's own way from cell to cell, drawn in place of the spiral's path.

use spirale::{Cell, Number, Rect};
use spirale_text::error::Result;
use spirale_text::refusals;

use super::theme::{Colour, Palette};
use crate::spiral::Numbered;

/// The steps of colour from a route's start to its end.
const SHADES: usize = 32;

refusals! {
    enum RouteError {
        NotShown { number: Number, cell: Cell } =>
            cause("no number of the route is in the picture",
                  "경로에 적은 수가 그림 안에 하나도 없습니다"),
            fix("it starts at {number}, in {cell}", "경로는 {cell} 칸의 {number}에서 시작합니다");
    }
}

/// Rows and columns from a window's first cell.
pub type Place = (f64, f64);

pub struct Route(Vec<Cell>);

/// The part of one move that is in a window.
pub struct Move {
    pub cells: [Cell; 2],
    pub ends: [Place; 2],
    pub colour: Colour,
}

impl Route {
    /// There is at least one number.
    pub fn new(numbers: &[Number], numbered: &Numbered, window: Rect) -> Result<Self> {
        let cells = numbers.iter().map(|&number| Ok(numbered.find(number)?.1));
        let cells: Vec<Cell> = cells.collect::<Result<_>>()?;
        if !cells.iter().any(|&cell| window.contains(cell)) {
            let (number, cell) = (numbers[0], numbered.shown(cells[0]));
            return Err(RouteError::NotShown { number, cell }.into());
        }
        Ok(Self(cells))
    }

    pub(super) fn moves(&self, window: Rect, palette: &Palette) -> impl Iterator<Item = Move> {
        let ([first, last], count) = (palette.route, self.0.len());
        self.0.windows(2).enumerate().filter_map(move |(nth, pair)| {
            let shade = nth * SHADES / count.saturating_sub(2).max(1);
            let blend = |part: usize| {
                let (from, to) = (usize::from(first[part]), usize::from(last[part]));
                ((from * (SHADES - shade) + to * shade) / SHADES) as u8
            };
            let cells = [pair[0], pair[1]];
            Some(Move { cells, ends: clipped(cells, window)?, colour: [0, 1, 2].map(blend) })
        })
    }
}

fn clipped(cells: [Cell; 2], window: Rect) -> Option<[Place; 2]> {
    // Measured from a cell in the window, the part that shows is exact however far the other is.
    if !window.contains(cells[0]) && window.contains(cells[1]) {
        return clipped([cells[1], cells[0]], window).map(|[to, from]| [from, to]);
    }
    let corner = window.top_left();
    let gap = |at: i64, first: i64| (i128::from(at) - i128::from(first)) as f64;
    let [from, to] = cells.map(|cell| (gap(cell.row, corner.row), gap(cell.col, corner.col)));
    let (mut enters, mut leaves) = (0f64, 1f64);
    for (from, to, lines) in [(from.0, to.0, window.rows()), (from.1, to.1, window.cols())] {
        // A move along an edge gives infinities here, which compare as they should.
        let [a, b] = [-0.5, lines as f64 - 0.5].map(|edge| (edge - from) / (to - from));
        (enters, leaves) = (enters.max(a.min(b)), leaves.min(a.max(b)));
    }
    let along = |share| (from.0 + share * (to.0 - from.0), from.1 + share * (to.1 - from.1));
    (enters < leaves && from != to).then(|| [enters, leaves].map(along))
}
