//! Fills any grid outward, by planning its inward runs and taking them backwards.

use spirale::Winding;
use spirale_problems::FillMethod;
use spirale_text::error::Result;
use spirale_views::spiral::Numbered;

use super::kit::{Method, Steps, array_indices, filling_lesson, is_odd_square, is_rectangle};
use crate::code::{Placeholders, roomy};
use crate::cue;
use crate::steps::{Fact, Lesson, Topic};

pub const METHOD: Method = Method {
    placeholders,
    ..Method::new(include_str!("fill_outward.toml"), Steps::OfTopic { teaches, lesson })
};

fn teaches(topic: Topic, numbered: Numbered) -> bool {
    topic == Topic::Grid(FillMethod::Runs)
        && is_rectangle(numbered)
        && !is_odd_square(numbered)
        && !numbered.is_inward()
}

fn placeholders(numbered: Numbered) -> Placeholders {
    let inward = roomy(numbered, Some(Winding::Inward));
    let mut all = Placeholders::of_directions(inward, 4);
    all.add_start_outside(inward, ["rows", "cols"]);
    all.add_first_lengths(inward);
    all.code("start_number", numbered.numbering.start());
    all
}

fn lesson(topic: Topic, numbered: Numbered) -> Result<Lesson> {
    filling_lesson(topic, numbered, |fact| {
        let Fact::Run { last, end, .. } = fact else { return None };
        let [row, col] = array_indices(end, numbered);
        Some(cue!("run", row = row, col = col, number = last))
    })
}
