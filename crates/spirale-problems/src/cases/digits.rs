//! The windows in which a number's width is easiest to get wrong.

use spirale::{Cell, Number, Rect};
use spirale_views::spiral::Numbered;

/// How far a window reaches from the cell that it is built on.
const REACHES: [i64; 2] = [1, 2];

pub fn powers_of_ten() -> impl Iterator<Item = i128> {
    (1..=18).map(|power| 10i128.pow(power))
}

/// The rectangle with these two opposite corners.
pub fn between(a: Cell, b: Cell) -> Option<Rect> {
    Rect::new((a.row.min(b.row), a.col.min(b.col)), (a.row.max(b.row), a.col.max(b.col))).ok()
}

/// Where the numbers reach `power`: the cell before it, a window that ends just short of it, one
/// that ends on it, one just past it, and for each corner one in which it alone is so wide.
pub fn digit_windows(numbered: &Numbered, power: i128) -> Vec<Rect> {
    let cell = |number: i128| numbered.find(number.into()).ok().map(|(_, cell)| cell);
    let stretch = |from, to| between(cell(from)?, cell(to)?);
    let along =
        [(-1, -1), (-2, -1), (-1, 0), (-1, 1)].map(|(from, to)| stretch(power + from, power + to));
    let anchors: Vec<Cell> = (power..power + 3).filter_map(cell).collect();
    let diagonals = [(1, 1), (1, -1), (-1, -1), (-1, 1)];
    let alone = diagonals
        .map(|way| anchors.iter().find_map(|&anchor| alone_widest(numbered, anchor, way, power)));
    along.into_iter().chain(alone).flatten().collect()
}

/// A window that reaches from `corner` along a diagonal, and has no other corner from `power` up.
fn alone_widest(
    numbered: &Numbered,
    corner: Cell,
    (down, right): (i64, i64),
    power: i128,
) -> Option<Rect> {
    let is_narrower = |other: &Cell| {
        *other == corner
            || numbered.number_in(*other).is_none_or(|number| number < Number::from(power))
    };
    let sizes = REACHES.into_iter().flat_map(|rows| REACHES.map(|cols| (rows, cols)));
    let mut windows = sizes.filter_map(|(rows, cols)| {
        between(
            corner,
            Cell::new(corner.row.checked_add(down * rows)?, corner.col.checked_add(right * cols)?),
        )
    });
    windows.find(|window| window.corners().iter().all(is_narrower))
}
