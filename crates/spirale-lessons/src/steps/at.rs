//! From a cell to its number: the ring, one corner's number, then side by side.

use spirale::Cell;
use spirale_text::error::Result;
use spirale_views::expr::int;
use spirale_views::shapes::{self, Origin};
use spirale_views::spiral::Numbered;

use super::lesson::{Fact, Lesson, Subject};
use super::ring::Ring;

pub fn at(numbered: Numbered, cell: Cell) -> Result<Lesson> {
    numbered.index_of(cell)?;
    let facts = shapes::with_formulas(numbered.spiral)?;
    let distance = facts.ring_of(cell, numbered.base);
    let ring = Ring::new(numbered, distance.narrow())?;
    let mut lesson = ring.lesson(Subject::At { cell: numbered.shown(cell).into() }, cell)?;

    let (origin, from_border) = (facts.origin(), facts.origin() == Origin::Border);
    lesson.add(
        Fact::Ring { ring: ring.number, from_border, origin },
        &[&distance],
        ring.highlight(),
    );

    let mut number = ring.anchor_step(&mut lesson);
    let mark_target = |lesson: &mut Lesson| {
        lesson.steps.iter_mut().for_each(|step| step.highlight.target = Some(cell));
    };
    for &leg in ring.legs.iter().take_while(|_| cell != ring.anchor) {
        let Some(steps) = leg.steps_to(cell) else {
            number = ring.pass_step(&mut lesson, leg, &number);
            continue;
        };
        let found = ring.moved(&number, int(steps));
        let fact = Fact::NumberFound {
            side: leg.side,
            direction: leg.step.into(),
            steps,
            from: lesson.at(leg.from),
            number: found.result(),
            cell: lesson.at(cell),
        };
        lesson.add(fact, &[&found], ring.focus_along(leg, steps));
        mark_target(&mut lesson);
        return Ok(lesson);
    }
    lesson.add(Fact::AtCorner { number, cell: lesson.at(cell) }, &[], ring.focus_on_anchor());
    mark_target(&mut lesson);
    Ok(lesson)
}
