//! Ties the steps of `at` and `grid` to the parts of the code that carry them out.

use spirale::Spiral;
use spirale_text::error::Result;
use spirale_views::spiral::Numbered;

use crate::code::sides;
use crate::cue;
use crate::steps::{Cue, Fact, Lesson, Subject, Topic};

/// An array counts from 0, whatever the lesson does.
pub fn array_indices(cell: &[i64; 2], numbered: Numbered) -> [i64; 2] {
    cell.map(|line| line - numbered.base)
}

/// For a method whose part `run` writes the cells, in four directions.
pub fn filling_lesson(
    topic: Topic,
    numbered: Numbered,
    own: impl Fn(&Fact) -> Option<Cue>,
) -> Result<Lesson> {
    Ok(topic
        .lesson(numbered)?
        .with_cues(|fact| own(fact).or_else(|| fill_cue(fact, "run", numbered))))
}

/// `writing` is the part that writes the cells.
pub fn fill_cue(fact: &Fact, writing: &'static str, numbered: Numbered) -> Option<Cue> {
    Some(match fact {
        Fact::ShrinkingRuns { .. } | Fact::Elided { .. } => cue!(writing),
        Fact::CountDown { .. } => cue!("start"),
        Fact::Walls { .. } => cue!("turn"),
        Fact::ExtraRun { .. } => cue!("plan"),
        Fact::MoveFirst { cell } | Fact::TurnRule { cell, .. } => {
            let [row, col] = array_indices(cell, numbered);
            cue!("start", row = row, col = col)
        }
        Fact::GrowingRuns { cell, number, .. } => {
            let [row, col] = array_indices(cell, numbered);
            cue!("start", row = row, col = col, number = number)
        }
        Fact::Run { nth, length, last, end, .. } => {
            let ([row, col], way) = (array_indices(end, numbered), (nth - 1) % 4);
            cue!(writing, way = way, length = length, row = row, col = col, number = last)
        }
        Fact::Filled { number, cell } | Fact::LastCell { number, cell } => {
            let [row, col] = array_indices(cell, numbered);
            let is_before_loop =
                matches!(fact, Fact::LastCell { .. }) && numbered.cell_count() == 1;
            let part = if is_before_loop { "start" } else { writing };
            cue!(part, row = row, col = col, number = number)
        }
        _ => return None,
    })
}

/// The part for the side that goes this way.
pub fn side_part(numbered: Numbered, [rows, cols]: [i64; 2]) -> Option<&'static str> {
    sides(numbered).iter().find(|side| side.step == (rows, cols)).map(|side| side.part)
}

/// The height and the width of a grid's ring.
pub fn ring_size(numbered: Numbered, ring: u64) -> Option<[u64; 2]> {
    let bounds = numbered.spiral.bounds()?;
    Some([bounds.rows(), bounds.cols()].map(|side| side - 2 * ring))
}

pub fn at_lesson(topic: Topic, numbered: Numbered) -> Result<Lesson> {
    let lesson = topic.lesson(numbered)?;
    let Subject::At { cell: [row, col] } = lesson.subject else { return Ok(lesson) };
    // What the code knows so far: the ring, and the number at the latest corner.
    let (mut k, mut corner) = (0, String::new());
    Ok(lesson.with_cues(|fact| {
        Some(match fact {
            Fact::Ring { ring, .. } => {
                k = *ring;
                cue!("ring", row = row, col = col, k = k)
            }
            Fact::Largest { number, .. } | Fact::Smallest { number, .. } => {
                corner = number.to_string();
                match ring_size(numbered, k) {
                    Some([height, width]) => {
                        cue!("corner", height = height, width = width, number = number)
                    }
                    None => cue!("corner", k = k, side = 2 * k, number = number),
                }
            }
            Fact::Pass { direction, number, .. } => {
                corner = number.to_string();
                cue!(side_part(numbered, *direction)?, k = k, number = number)
            }
            Fact::NumberFound { direction, number, .. } => {
                let part = side_part(numbered, *direction)?;
                cue!(part, row = row, col = col, k = k, number = corner, return = number)
            }
            Fact::AtCorner { number, .. } => cue!("side1", number = number, return = number),
            _ => return None,
        })
    }))
}
