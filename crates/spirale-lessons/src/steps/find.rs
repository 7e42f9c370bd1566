//! From a number to its cell: the ring from a square root, the side from a division, the offset.

use spirale::Number;
use spirale_text::error::Result;
use spirale_views::expr::{Expr, int};
use spirale_views::shapes::{self, Origin};
use spirale_views::spiral::Numbered;

use super::lesson::{Fact, Highlight, Lesson, Subject};
use super::ring::{Leg, Ring};

/// How the side that holds the number is found.
#[derive(Clone, Copy, PartialEq)]
pub enum Sides {
    /// By a division, where they are all as long.
    Divided,
    /// As code for a grid of any size must.
    OneByOne,
}

pub fn find(numbered: Numbered, wanted: Number, sides: Sides) -> Result<Lesson> {
    let (_, target) = numbered.find(wanted)?;
    let wanted = Expr::from(wanted);
    let rank = if numbered.is_inward() {
        Expr::from(numbered.last_number()) - wanted.clone() + int(1)
    } else {
        wanted.clone().shifted(1 - numbered.numbering.start())
    };
    let (facts, is_own_rank) = (
        shapes::with_formulas(numbered.spiral)?,
        !numbered.is_inward() && numbered.numbering.start() == 1,
    );
    let root = facts.ring_of_rank(rank.named(if is_own_rank { "number" } else { "rank" }));
    let ring = Ring::new(numbered, root.narrow())?;
    let mut lesson = ring.lesson(Subject::Find { number: wanted.clone() }, target)?;
    if !is_own_rank {
        lesson.add(
            Fact::Rank { rank: rank.result() },
            &[&rank],
            Highlight { ring: None, ..ring.highlight() },
        );
    }
    let from_border = facts.origin() == Origin::Border;
    lesson.add(Fact::RingByRoot { ring: ring.number, from_border }, &[&root], ring.highlight());

    let anchor = ring.anchor_step(&mut lesson);
    let distance =
        if ring.rises { wanted.clone() - anchor.clone() } else { anchor.clone() - wanted.clone() };
    if distance.narrow::<u128>() == 0 {
        lesson.add(
            Fact::AtCorner { number: wanted, cell: lesson.at(ring.anchor) },
            &[],
            Highlight { target: Some(ring.anchor), ..ring.focus_on_anchor() },
        );
        return Ok(lesson);
    }
    lesson.add(Fact::Distance { steps: distance.result() }, &[&distance], ring.focus_on_anchor());

    let (leg, corner) = find_side(&mut lesson, &ring, &anchor, distance.narrow(), sides);
    let offset = if ring.rises {
        wanted.clone() - corner.result()
    } else {
        corner.result() - wanted.clone()
    };
    let (steps, from) = (offset.narrow::<u64>(), lesson.at(leg.from));
    let [row, col] = [(from[0], leg.step.0), (from[1], leg.step.1)]
        .map(|(from, step)| int(from).shifted(i128::from(step) * i128::from(steps)));
    let cell = [row.narrow(), col.narrow()];
    let highlight =
        Highlight { target: Some(numbered.cell(cell[0], cell[1])), ..ring.focus_along(leg, steps) };
    lesson.add(
        Fact::CellFound {
            side: leg.side,
            steps,
            direction: leg.step.into(),
            from,
            number: wanted,
            cell,
        },
        &[&offset, &row, &col],
        highlight,
    );
    Ok(lesson)
}

/// The side that holds the cell `distance` steps from the anchor, and the number at its start.
fn find_side(
    lesson: &mut Lesson,
    ring: &Ring,
    anchor: &Expr,
    mut distance: u128,
    sides: Sides,
) -> (Leg, Expr) {
    let (last, side_steps) = (ring.legs.len() - 1, ring.legs[0].steps);
    // Only the last side may be short: it stops beside the anchor.
    let is_regular = ring.legs[..last].iter().all(|leg| leg.steps == side_steps)
        && ring.legs[last].steps < side_steps;
    if is_regular && sides == Sides::Divided {
        let sides = int(distance).floor_over(side_steps);
        let (leg, number) = (
            ring.legs[sides.narrow::<usize>()],
            ring.moved(anchor, sides.result() * int(side_steps)),
        );
        let fact = Fact::Divide {
            side_steps,
            sides: sides.narrow(),
            side: leg.side,
            number: number.result(),
            cell: lesson.at(leg.from),
        };
        let hidden = ring.focus_along(leg, 0).hidden;
        let highlight = Highlight { hidden, ..ring.focus_along(leg, leg.steps) };
        lesson.add(fact, &[&ring.steps_of(leg), &sides, &number], highlight);
        return (leg, number);
    }
    let mut number = anchor.clone();
    for &leg in &ring.legs[..last] {
        if distance <= leg.steps.into() {
            return (leg, number);
        }
        distance -= u128::from(leg.steps);
        number = ring.pass_step(lesson, leg, &number);
    }
    (ring.legs[last], number)
}
