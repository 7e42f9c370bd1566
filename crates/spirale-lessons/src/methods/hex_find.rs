//! From a number among hexagons to its axial coordinates.

use spirale::{Direction, Spiral};
use spirale_problems::template::Slot;
use spirale_text::phrase;
use spirale_views::expr::var;
use spirale_views::shapes;

use super::kit::{Example, Method, Steps, reaching};
use crate::cue;
use crate::steps::{Highlight, Lesson, on_ring, pair};

pub const METHOD: Method =
    Method::new(include_str!("hex_find.toml"), Steps::OfProblem { solves, lesson });

fn solves(example: Example) -> bool {
    example.is_shape("hex", Direction::Down, (0, 0)) && example.slots_of_cell().contains(&Slot::Q)
}

fn lesson(example: Example) -> Option<Lesson> {
    let (spiral, number) = (example.part.numbered.spiral, example.value()?);
    let title = phrase!("What are x and y of {number}?", "{number}의 x와 y는 얼마일까요?");
    let (mut lesson, cell, k) = reaching(example, title)?;
    let (facts, indices, index) =
        (shapes::with_formulas(spiral).ok()?, spiral.ring_indices(k)?, spiral.index_of(cell)?);
    let (largest, mut at) = (indices.end, indices.end - 1);
    let known_from = |index| Highlight { hidden: indices.start..index, ..on_ring(k) };
    let words = phrase!(
        "The rings end at 1, 7, 19, … The first to reach {number} is ring {k}, which ends at \
         {largest}.",
        "테두리는 1, 7, 19, …에서 끝납니다. 처음으로 {number} 이상이 되는 것은 {largest}에서 \
         끝나는 {k}번 테두리입니다."
    );
    lesson.tell(words, &[], known_from(indices.end), cue!("ring", k = k, largest = largest));
    let back = var("largest", largest) - var("number", number);
    let words = phrase!(
        "{largest} is at x = {k}, y = 0. The steps back from there are {back}.",
        "{largest}[은] x = {k}, y = 0에 있습니다. 거기서 {back}칸 되돌아가야 합니다."
    );
    let highlight = Highlight { corners: vec![spiral.cell_at(at)?], ..known_from(at) };
    lesson.tell(words, &[&back], highlight, cue!("corner", x = k, y = 0, back = back));
    for way in 0..6 {
        let steps = (at - index).min(k.into());
        if steps == 0 {
            break;
        }
        let (from, to) = (spiral.cell_at(at)?, spiral.cell_at(at - steps)?);
        let ((x, y), stretch) = (facts.axial(to)?, at - steps..at + 1);
        at -= steps;
        let reached = at + 1;
        let words = phrase!(
            "Go {steps} along a side, to {reached}, at x = {x}, y = {y}.",
            "변을 따라 {steps}칸 가면 x = {x}, y = {y}에 있는 {reached}에 도착합니다."
        );
        let highlight = Highlight { stretch, corners: vec![from, to], ..known_from(at) };
        lesson.tell(
            words,
            &[],
            highlight,
            cue!("sides", way = way, steps = steps, x = x, y = y, back = at - index),
        );
    }
    let (x, y) = facts.axial(cell)?;
    let words = phrase!(
        "So {number} is at x = {x}, y = {y}.",
        "그러니 {number}[은] x = {x}, y = {y}에 있습니다."
    );
    lesson.tell(
        words,
        &[],
        Highlight { target: Some(cell), ..known_from(index) },
        cue!("sides", return = pair([x, y])),
    );
    Some(lesson)
}
