//! From a cell to its number: the ring, one corner's number, then side by side.

use spirale::Cell;

use super::lesson::{Fact, Focus, Lesson, Question};
use super::ring::Ring;
use crate::error::Result;
use crate::expr::int;
use crate::shapes;
use crate::spiral::Numbered;

pub fn at(numbered: Numbered, cell: Cell) -> Result<Lesson> {
    numbered.index_of(cell)?;
    let distance = shapes::of(numbered.spiral)?.ring_of(cell, numbered.base);
    let ring = Ring::new(numbered, distance.narrow())?;
    let mut lesson = ring.lesson(Question::At { cell: numbered.shown(cell).into() }, cell)?;
    let on_target = |focus| Focus { target: Some(cell), ..focus };
    let from_border = numbered.is_grid();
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
