//! From a number of the endless square spiral to its cell.

use spirale::Cell;
use spirale_text::error::Result;
use spirale_views::spiral::Numbered;

use super::kit::{Method, Steps, is_endless_square};
use crate::code::{Placeholders, Side, centre, plus, sides, signed_ring, with_term};
use crate::cue;
use crate::steps::{Fact, Lesson, Topic, pair};

pub const METHOD: Method = Method {
    placeholders,
    ..Method::new(include_str!("find_endless.toml"), Steps::OfTopic { teaches, lesson })
};

fn teaches(topic: Topic, numbered: Numbered) -> bool {
    matches!(topic, Topic::Find(_)) && is_endless_square(numbered)
}

fn placeholders(numbered: Numbered) -> Placeholders {
    let (sides, Cell { row, col }) = (sides(numbered), centre(numbered));
    let mut all = Placeholders::of_sides(&sides);
    all.code("index", plus("number", -numbered.numbering.start()));
    all.code("centre", format!("{row}, {col}"));
    all.add_largest(numbered);
    for Side { part, step, corner } in sides {
        let line = |corner, step, centre: i64| {
            plus(&with_term(signed_ring(corner), step, "steps"), centre.into())
        };
        let cell = format!("{}, {}", line(corner.0, step.0, row), line(corner.1, step.1, col));
        all.code(format!("{part}_cell"), cell);
    }
    all
}

fn lesson(topic: Topic, numbered: Numbered) -> Result<Lesson> {
    // What the code knows so far: the ring, and the steps from the latest corner to the number.
    let (mut k, mut left) = (0_u64, 0_u128);
    Ok(topic.lesson(numbered)?.with_cues(|fact| {
        let side = 2 * k;
        Some(match fact {
            Fact::Rank { .. } => cue!("ring"),
            Fact::RingByRoot { ring, .. } => {
                k = *ring;
                cue!("ring", k = ring)
            }
            Fact::Largest { .. } if k == 0 => cue!("ring", k = 0),
            Fact::Largest { number, .. } => cue!("corner", side = side, largest = number),
            Fact::Distance { steps } => {
                left = steps.narrow();
                cue!("corner", back = steps)
            }
            Fact::Divide { sides, .. } => {
                cue!("divide", side = side, passed = sides, steps = left % u128::from(side))
            }
            Fact::CellFound { steps, cell, .. } => {
                cue!("cell", k = k, steps = steps, return = pair(*cell))
            }
            Fact::AtCorner { cell, .. } => {
                cue!(if k == 0 { "ring" } else { "cell" }, return = pair(*cell))
            }
            _ => return None,
        })
    }))
}
