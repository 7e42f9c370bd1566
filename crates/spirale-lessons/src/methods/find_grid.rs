//! From a grid's number to its cell.

use spirale_text::error::Result;
use spirale_views::spiral::Numbered;

use super::kit::{Method, Steps, is_rectangle, ring_size, side_part};
use crate::code::{Placeholders, SIDES, Side, plus, sides, with_term};
use crate::cue;
use crate::steps::{Fact, Lesson, Sides, Topic, find, pair};

pub const METHOD: Method = Method {
    placeholders,
    ..Method::new(include_str!("find_grid.toml"), Steps::OfTopic { teaches, lesson })
};

fn teaches(topic: Topic, numbered: Numbered) -> bool {
    matches!(topic, Topic::Find(_)) && is_rectangle(numbered)
}

fn placeholders(numbered: Numbered) -> Placeholders {
    let (sides, start) = (sides(numbered), numbered.numbering.start());
    let mut all = Placeholders::of_sides(&sides);
    let rank = match numbered.is_inward() {
        true => plus("rows * cols - number", start),
        false => plus("number", 1 - start),
    };
    all.code("rank", rank);
    all.code("top", plus("k", numbered.base.into()));
    for side in sides {
        let (Side { part, step, .. }, (row, col), length) = (side, side.edges(), side.length());
        let cell =
            format!("{}, {}", with_term(row, step.0, "steps"), with_term(col, step.1, "steps"));
        let is_last = part == SIDES[3];
        if !is_last {
            all.code(format!("{part}_test"), format!("steps < {length}"));
        }
        all.code(format!("{part}_cell"), cell);
        if !is_last {
            all.code(format!("{part}_pass"), format!("steps -= {length} - 1"));
        }
    }
    all
}

fn lesson(topic: Topic, numbered: Numbered) -> Result<Lesson> {
    let Topic::Find(number) = topic else { return topic.lesson(numbered) };
    // What the code knows so far: the ring, and the steps from the latest corner to the number.
    let (mut k, mut left) = (0_u64, 0_u128);
    Ok(find(numbered, number, Sides::OneByOne)?.with_cues(|fact| {
        Some(match fact {
            Fact::Rank { rank } => cue!("rank", rank = rank),
            Fact::RingByRoot { ring, .. } => {
                k = *ring;
                cue!("ring", k = ring)
            }
            Fact::Largest { .. } | Fact::Smallest { .. } => {
                let [height, width] = ring_size(numbered, k)?;
                cue!("corner", height = height, width = width)
            }
            Fact::Distance { steps } => {
                left = steps.narrow();
                cue!("corner", steps = steps)
            }
            Fact::Pass { direction, steps, .. } => {
                left -= u128::from(*steps);
                cue!(side_part(numbered, *direction)?, steps = left)
            }
            Fact::CellFound { direction, steps, cell, .. } => {
                cue!(side_part(numbered, *direction)?, steps = steps, return = pair(*cell))
            }
            Fact::AtCorner { cell, .. } => cue!("side1", steps = 0, return = pair(*cell)),
            _ => return None,
        })
    }))
}
