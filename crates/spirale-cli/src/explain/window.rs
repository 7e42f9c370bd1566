//! How to print a window: no array, the width from the corners, padding, and the cost.

use spirale::{Cell, Layout, Number, Rect, Spiral};

use super::expr::{Expr, int};
use super::lesson::{Fact, Focus, Lesson, Question};
use crate::args::Chosen;
use crate::error::Result;

pub fn window(chosen: Chosen, window: Rect) -> Result<Lesson> {
    let [top_left, _, bottom_right, _] = window.corners().map(|cell| chosen.shown(cell).into());
    let corners = Focus { corners: window.corners().into(), ..Focus::default() };
    let mut lesson =
        Lesson::new(chosen, Question::Window { top_left, bottom_right }, window, corners.clone());
    let Some((first, last)) = chosen.spiral.index_range(window) else {
        lesson.add(Fact::NoCells, &[], Focus::default());
        return Ok(lesson);
    };
    let (smallest, largest) = (chosen.numbering.number(first), chosen.numbering.number(last));
    let (cells, printed) = (array_cells(&chosen, last), int(window.rows()) * int(window.cols()));
    let top = chosen
        .spiral
        .ring_at(last)
        .and_then(|ring| chosen.spiral.ring_indices(ring))
        .map_or(last, |ring| ring.end - 1);
    let top =
        if chosen.spiral.bounds().is_some() { chosen.spiral.cells().remaining() - 1 } else { top };
    let needed =
        chosen.numbering.number(top).magnitude().max(chosen.numbering.start().unsigned_abs());
    let bytes_each = [4, 8].into_iter().find(|bytes| needed < 1 << (8 * bytes - 1)).unwrap_or(16);
    let bytes = cells.result() * int(bytes_each);
    lesson.add(
        Fact::Array {
            cells: cells.result(),
            bytes_each,
            bytes: bytes.result(),
            printed: printed.result(),
        },
        &[&cells, &bytes],
        Focus::default(),
    );

    let on = |cell| Focus { target: Some(cell), ..Focus::default() };
    let (_, cell) = chosen.find(smallest)?;
    lesson.add(Fact::Formula { cell: lesson.at(cell), number: smallest.into() }, &[], on(cell));

    let grows_outward = chosen.spiral.shape() == "square" && chosen.spiral.bounds().is_none();
    let (widest, cell) = if grows_outward && smallest.width() <= largest.width() {
        let numbered = |cell: Cell| chosen.number_in(cell).map(|number| (number, cell));
        let numbers: Vec<(Number, Cell)> =
            window.corners().into_iter().filter_map(numbered).collect();
        let (number, cell) = numbers.iter().copied().max().unwrap_or((largest, cell));
        let working =
            Expr::max(&numbers.iter().map(|&(number, _)| number.into()).collect::<Vec<_>>());
        lesson.add(
            Fact::WidestAtCorner { number: number.into(), cell: lesson.at(cell) },
            &[&working],
            Focus { target: Some(cell), ..corners },
        );
        (number, cell)
    } else {
        let number = std::cmp::max_by_key(smallest, largest, |number| number.width());
        let (_, cell) = chosen.find(number)?;
        lesson.add(Fact::Widest { number: number.into(), cell: lesson.at(cell) }, &[], on(cell));
        (number, cell)
    };
    lesson.overview.target = Some(cell);

    let shortest = std::cmp::min_by_key(smallest, largest, |number| number.width());
    let spaces = int(widest.width()) - int(shortest.width());
    lesson.add(
        Fact::Padding { width: widest.width(), shortest: shortest.into(), spaces: spaces.narrow() },
        &[&spaces],
        on(chosen.find(shortest)?.1),
    );
    lesson.add(
        Fact::Cost { cells: printed.result() },
        &[&printed],
        Focus { stretch: first..last + 1, ..Focus::default() },
    );
    Ok(lesson)
}

/// The array that a walk from the first cell needs before it has passed index `last`.
fn array_cells(chosen: &Chosen, last: u128) -> Expr {
    let ring = chosen.spiral.ring_at(last).unwrap_or(0);
    let side = |per_ring: u32| int(per_ring) * int(ring) + int(1);
    match chosen.spiral.layout() {
        Layout::Grid { rows, cols, .. } => int(rows) * int(cols),
        _ if chosen.spiral.shape() == "hex" => side(2) * side(4),
        _ => side(2).squared(),
    }
}
