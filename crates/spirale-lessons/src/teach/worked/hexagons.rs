//! Finding a number among hexagons, ring by ring.

use spirale::{Cell, Spiral};
use spirale_text::lang::Phrase;
use spirale_text::phrase;
use spirale_views::expr::{int, var};
use spirale_views::shapes;

use super::telling::{Example, area_through, before, on_ring, start};
use crate::cue;
use crate::explain::{Highlight, Lesson, shown};
use crate::teach::cues::pair;

/// An empty lesson that shows the rings up to the one of the example's cell.
fn reaching(example: Example, title: Phrase) -> Option<(Lesson, Cell, u64)> {
    let (numbered, cell) = (example.part.numbered, example.cell()?);
    let ring = numbered.spiral.ring_of(cell)?;
    let overview = Highlight { target: Some(cell), ..Highlight::default() };
    Some((start(numbered, title, area_through(numbered, ring)?, overview)?, cell, ring))
}

pub fn ring(example: Example) -> Option<Lesson> {
    let (spiral, number) = (example.part.numbered.spiral, example.value()?);
    let title = phrase!("How many rings lead to {number}?", "{number}까지 테두리가 몇 개일까요?");
    let (mut lesson, cell, ring) = reaching(example, title)?;
    let words = phrase!("Ring 0 is the number 1 alone.", "0번 테두리는 1 하나뿐입니다.");
    lesson.tell(
        words,
        &[],
        Highlight { ring: Some(0), ..before(1) },
        cue!("start", k = 0, largest = 1),
    );
    for k in shown(ring.into()).into_iter().map(|nth| nth as u64 + 1) {
        let indices = spiral.ring_indices(k)?;
        let largest = int(indices.start) + int(6) * var("k", k);
        let words = match k == ring {
            true => phrase!(
                "Ring {k} ends at {largest}, so it holds {number}.",
                "{k}번 테두리는 {largest}에서 끝나므로 {number}[이] 여기에 있습니다."
            ),
            false => phrase!(
                "Ring {k} ends at {largest}, short of {number}.",
                "{k}번 테두리는 {largest}에서 끝나 {number}에 못 미칩니다."
            ),
        };
        let corners = vec![spiral.cell_at(indices.end - 1)?];
        let highlight = Highlight { ring: Some(k), corners, ..before(indices.end) };
        lesson.tell(words, &[&largest], highlight, cue!("grow", k = k, largest = largest));
    }
    let count = var("k", ring) + int(1);
    let words =
        phrase!("Counting ring 0 too, that makes {count}.", "0번 테두리까지 세면 {count}개입니다.");
    lesson.tell(
        words,
        &[&count],
        Highlight { target: Some(cell), ..on_ring(ring) },
        cue!("count", k = ring, return = count),
    );
    Some(lesson)
}

pub fn find(example: Example) -> Option<Lesson> {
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
