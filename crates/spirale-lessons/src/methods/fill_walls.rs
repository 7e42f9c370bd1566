//! Fills a grid by turning at each wall or filled cell.

use spirale::Winding;
use spirale_problems::FillMethod;
use spirale_text::error::Result;
use spirale_views::spiral::Numbered;

use super::kit::{Method, Steps, array_indices, fill_cue, is_rectangle};
use crate::code::{Placeholders, plus, roomy};
use crate::cue;
use crate::steps::{Fact, Lesson, Topic};

pub const METHOD: Method = Method {
    placeholders,
    ..Method::new(include_str!("fill_walls.toml"), Steps::OfTopic { teaches, lesson })
};

fn teaches(topic: Topic, numbered: Numbered) -> bool {
    topic == Topic::Grid(FillMethod::Walls) && is_rectangle(numbered)
}

fn placeholders(numbered: Numbered) -> Placeholders {
    let start = numbered.numbering.start();
    let inward = roomy(numbered, Some(Winding::Inward));
    let mut all = Placeholders::of_directions(inward, 4);
    all.add_start_outside(inward, ["rows", "cols"]);
    all.code("empty", start - 1);
    let (first, count_on) = match numbered.is_inward() {
        true => ((start - 1).to_string(), "number += 1"),
        false => (plus("rows * cols", start), "number -= 1"),
    };
    all.code("start_number", first);
    all.code("count_on", count_on);
    all
}

fn lesson(topic: Topic, numbered: Numbered) -> Result<Lesson> {
    Ok(topic.lesson(numbered)?.with_cues(|fact| match fact {
        Fact::Run { nth, last, end, .. } => {
            let [row, col] = array_indices(end, numbered);
            Some(cue!("write", way = (nth - 1) % 4, row = row, col = col, number = last))
        }
        _ => fill_cue(fact, "write", numbered),
    }))
}
