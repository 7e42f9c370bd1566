//! Fills a triangle inward, in three directions.

use spirale_problems::FillMethod;
use spirale_text::error::Result;
use spirale_views::shapes;
use spirale_views::shapes::Outline;
use spirale_views::spiral::Numbered;

use super::kit::{Method, Steps, array_indices, filling_lesson};
use crate::code::{Placeholders, roomy};
use crate::cue;
use crate::steps::{Fact, Lesson, Topic};

pub const METHOD: Method = Method {
    placeholders,
    ..Method::new(include_str!("fill_triangle.toml"), Steps::OfTopic { teaches, lesson })
};

fn teaches(topic: Topic, numbered: Numbered) -> bool {
    let outline = shapes::of(numbered.spiral).ok().and_then(|facts| facts.outline());
    topic == Topic::Grid(FillMethod::Runs)
        && outline == Some(Outline::Triangle)
        && numbered.is_inward()
}

fn placeholders(numbered: Numbered) -> Placeholders {
    let spiral = roomy(numbered, None);
    let mut all = Placeholders::of_directions(spiral, 3);
    all.add_start_outside(spiral, ["n", "n"]);
    all.code("start_number", numbered.numbering.start() - 1);
    all
}

fn lesson(topic: Topic, numbered: Numbered) -> Result<Lesson> {
    filling_lesson(topic, numbered, |fact| {
        let Fact::Run { nth, length, last, end, .. } = fact else { return None };
        let ([row, col], way) = (array_indices(end, numbered), (nth - 1) % 3);
        Some(cue!("run", way = way, length = length, row = row, col = col, number = last))
    })
}
