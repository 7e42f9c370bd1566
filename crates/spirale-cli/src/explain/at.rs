//! From a cell to its number: the ring, one corner's number, then side by side.

use spirale::{Cell, Direction, Layout, Spiral};

use super::expr::{Expr, int};
use super::lesson::{Fact, Focus, Lesson, Question};
use super::ring::Ring;
use crate::args::Chosen;
use crate::error::Result;

pub fn at(chosen: Chosen, cell: Cell) -> Result<Lesson> {
    chosen.index_of(cell)?;
    let distance = ring_of(&chosen, cell);
    let ring = Ring::new(chosen, distance.narrow())?;
    let mut lesson = ring.lesson(Question::At { cell: chosen.shown(cell).into() }, cell)?;
    let on_target = |focus| Focus { target: Some(cell), ..focus };
    let from_border = chosen.spiral.bounds().is_some();
    lesson.add(
        Fact::Ring { ring: ring.number, from_border },
        &[&distance],
        on_target(ring.focus()),
    );

    let mut number = ring.anchor_step(&mut lesson);
    for &leg in ring.legs.iter().take_while(|_| cell != ring.anchor) {
        let Some(steps) = leg.steps_to(cell) else {
            number = ring.pass_step(&mut lesson, leg, &number);
            continue;
        };
        let found = ring.moved(&number, int(steps));
        let fact = Fact::NumberFound {
            side: leg.side,
            steps,
            from: lesson.at(leg.from),
            number: found.result(),
            cell: lesson.at(cell),
        };
        lesson.add(fact, &[&found], on_target(ring.focus_along(leg, steps)));
        return Ok(lesson);
    }
    lesson.add(Fact::AtCorner { number, cell: lesson.at(cell) }, &[], on_target(ring.focus()));
    Ok(lesson)
}

fn ring_of(chosen: &Chosen, cell: Cell) -> Expr {
    let (shape, shown) = (chosen.spiral.shape(), chosen.shown(cell));
    let from = |at: i64, origin: i64| int(at).shifted((-origin).into());
    let known = || int(chosen.spiral.ring_of(cell).unwrap_or(0));
    match chosen.spiral.layout() {
        Layout::Endless { centre, first, .. } => {
            let (rows, cols) = (from(cell.row, centre.row).abs(), from(cell.col, centre.col).abs());
            let straight = if matches!(first, Direction::Up | Direction::Down) {
                cols.clone()
            } else {
                rows.clone()
            };
            match shape {
                "square" => Expr::max(&[rows, cols]),
                "diamond" => rows + cols,
                "hex" => Expr::max(&[straight, (rows + cols).over(2)]),
                _ => known(),
            }
        }
        Layout::Grid { rows, cols, .. } => {
            let to_last = |len: u64, at: i64| int(len - 1 + chosen.base as u64) - int(at);
            let (top, left, bottom) = (
                from(shown.row, chosen.base),
                from(shown.col, chosen.base),
                to_last(rows, shown.row),
            );
            match shape {
                "square" => Expr::min(&[top, left, bottom, to_last(cols, shown.col)]),
                "triangle" => Expr::min(&[left, bottom, int(shown.row) - int(shown.col)]),
                _ => known(),
            }
        }
        _ => known(),
    }
}
