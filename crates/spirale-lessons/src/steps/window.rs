//! How to print a window: no array, the width from the corners, padding, and the cost.

use spirale::{Cell, Number, Rect, Spiral};
use spirale_text::error::Result;
use spirale_views::expr::{Expr, int};
use spirale_views::shapes;
use spirale_views::spiral::Numbered;

use super::lesson::{Fact, Highlight, Lesson, Subject};

pub fn window(numbered: Numbered, window: Rect) -> Result<Lesson> {
    let [top_left, _, bottom_right, _] = window.corners().map(|cell| numbered.shown(cell).into());
    let corners = Highlight { corners: window.corners().into(), ..Highlight::default() };
    let mut lesson =
        Lesson::new(numbered, Subject::Window { top_left, bottom_right }, window, corners.clone())?;
    let Some((first, last)) = numbered.spiral.index_range(window) else {
        lesson.add(Fact::NoCells, &[], Highlight::default());
        return Ok(lesson);
    };
    let (smallest, largest) = (numbered.numbering.number(first), numbered.numbering.number(last));
    let (facts, ring) = (shapes::of(numbered.spiral)?, numbered.spiral.ring_at(last).unwrap_or(0));
    let (cells, printed) = (facts.array_cells(ring), int(window.rows()) * int(window.cols()));
    // A grid's array is filled whole, and an endless spiral's to the end of the ring.
    let top = match numbered.is_grid() {
        true => numbered.cell_count() - 1,
        false => numbered.spiral.ring_indices(ring).map_or(last, |indices| indices.end - 1),
    };
    let needed =
        numbered.numbering.number(top).magnitude().max(numbered.numbering.start().unsigned_abs());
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
        Highlight::default(),
    );

    let on = |cell| Highlight { target: Some(cell), ..Highlight::default() };
    let (_, cell) = numbered.find(smallest)?;
    let is_taught = shapes::with_formulas(numbered.spiral).is_ok();
    lesson.add(
        Fact::Formula { cell: lesson.at(cell), number: smallest.into(), is_taught },
        &[],
        on(cell),
    );

    let (widest, cell) = if facts.peaks_at_corners() && smallest.width() <= largest.width() {
        let numbered = |cell: Cell| numbered.number_in(cell).map(|number| (number, cell));
        let numbers: Vec<(Number, Cell)> =
            window.corners().into_iter().filter_map(numbered).collect();
        let (number, cell) = numbers.iter().copied().max().unwrap_or((largest, cell));
        let working =
            Expr::max(&numbers.iter().map(|&(number, _)| number.into()).collect::<Vec<_>>());
        lesson.add(
            Fact::WidestAtCorner { number: number.into(), cell: lesson.at(cell) },
            &[&working],
            Highlight { target: Some(cell), ..corners },
        );
        (number, cell)
    } else {
        let number = std::cmp::max_by_key(smallest, largest, |number| number.width());
        let (_, cell) = numbered.find(number)?;
        lesson.add(Fact::Widest { number: number.into(), cell: lesson.at(cell) }, &[], on(cell));
        (number, cell)
    };
    lesson.overview.target = Some(cell);

    let shortest = std::cmp::min_by_key(smallest, largest, |number| number.width());
    let spaces = int(widest.width()) - int(shortest.width());
    lesson.add(
        Fact::Padding { width: widest.width(), shortest: shortest.into(), spaces: spaces.narrow() },
        &[&spaces],
        on(numbered.find(shortest)?.1),
    );
    lesson.add(
        Fact::Cost { cells: printed.result() },
        &[&printed],
        Highlight { stretch: first..last + 1, ..Highlight::default() },
    );
    Ok(lesson)
}
