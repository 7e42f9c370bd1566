//! Fills an odd square from its middle, with runs that grow.

use spirale_problems::FillMethod;
use spirale_text::error::Result;
use spirale_views::spiral::Numbered;

use super::kit::{Method, Steps, filling_lesson, is_odd_square, is_rectangle};
use crate::code::{Placeholders, roomy};
use crate::cue;
use crate::steps::{Fact, Lesson, Topic};

pub const METHOD: Method = Method {
    placeholders,
    ..Method::new(include_str!("fill_growing.toml"), Steps::OfTopic { teaches, lesson })
};

fn teaches(topic: Topic, numbered: Numbered) -> bool {
    topic == Topic::Grid(FillMethod::Runs)
        && is_rectangle(numbered)
        && is_odd_square(numbered)
        && !numbered.is_inward()
}

fn placeholders(numbered: Numbered) -> Placeholders {
    let mut all = Placeholders::of_directions(roomy(numbered, None), 4);
    all.code("start_number", numbered.numbering.start());
    all
}

fn lesson(topic: Topic, numbered: Numbered) -> Result<Lesson> {
    filling_lesson(topic, numbered, |fact| match fact {
        Fact::ExtraRun { length } => Some(cue!("length", length = length)),
        _ => None,
    })
}
