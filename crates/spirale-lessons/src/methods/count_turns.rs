//! Counts a grid's turns from its size.

use spirale_problems::question::Question;

use super::kit::{Example, Method, Steps, count_turns_lesson};
use crate::steps::Lesson;

pub const METHOD: Method =
    Method::new(include_str!("count_turns.toml"), Steps::OfProblem { solves, lesson });

fn solves(example: Example) -> bool {
    let asks_end = example.problem.questions.iter().any(Question::asks_for_last);
    is_asked(example) && !(asks_end && example.part.numbered.base == 1)
}

pub fn is_asked(example: Example) -> bool {
    matches!(example.question, Question::Turns { before: None, .. }) && example.is_default_spiral()
}

fn lesson(example: Example) -> Option<Lesson> {
    count_turns_lesson(example.part.numbered)
}
