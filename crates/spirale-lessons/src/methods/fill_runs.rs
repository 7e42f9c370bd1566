//! Fills a grid inward, by counting the cells of each run.

use spirale_problems::FillMethod;
use spirale_text::error::Result;
use spirale_views::spiral::Numbered;

use super::kit::{Method, Steps, filling_lesson, is_rectangle};
use crate::code::{Placeholders, roomy};
use crate::cue;
use crate::steps::{Fact, Lesson, Topic};

pub const METHOD: Method = Method {
    placeholders,
    ..Method::new(include_str!("fill_runs.toml"), Steps::OfTopic { teaches, lesson })
};

fn teaches(topic: Topic, numbered: Numbered) -> bool {
    topic == Topic::Grid(FillMethod::Runs) && is_rectangle(numbered) && numbered.is_inward()
}

fn placeholders(numbered: Numbered) -> Placeholders {
    let spiral = roomy(numbered, None);
    let mut all = Placeholders::of_directions(spiral, 4);
    all.add_start_outside(spiral, ["rows", "cols"]);
    all.add_first_lengths(spiral);
    all.code("start_number", numbered.numbering.start() - 1);
    all
}

fn lesson(topic: Topic, numbered: Numbered) -> Result<Lesson> {
    filling_lesson(topic, numbered, |fact| {
        matches!(fact, Fact::ShrinkingRuns { .. }).then(|| cue!("turn"))
    })
}
