//! Turns each ring of a matrix.

use spirale::Spiral;
use spirale_problems::computed::rings_of;
use spirale_text::phrase;

use super::kit::{Example, MOST_RINGS, Method, Steps, inner_rings, showing, table};
use crate::cue;
use crate::steps::{Highlight, Lesson, listed, on_ring, start};

pub const METHOD: Method =
    Method::new(include_str!("rotate_rings.toml"), Steps::OfProblem { solves, lesson });

fn solves(example: Example) -> bool {
    example.part.rotation().is_some() && example.is_default_spiral()
}

fn lesson(example: Example) -> Option<Lesson> {
    let (numbered, times, mut values) =
        (example.part.numbered, example.part.rotation()?, table(example));
    let title = phrase!(
        "Where do the values stand after {times} turns?",
        "{times}번 돌리면 값이 어디에 놓일까요?"
    );
    let mut lesson = start(numbered, title, numbered.spiral.bounds()?, showing(&values))?;
    let rings = Vec::from_iter(
        rings_of(numbered.spiral, &example.query.values).filter(|ring| ring.len() > 1),
    );
    for (k, ring) in rings.iter().enumerate() {
        let (length, on) = (ring.len(), |values: &_| Highlight {
            labels: showing(values).labels,
            ..on_ring(k as u64)
        });
        let shift = times.rem_euclid(length as i128) as usize;
        let moved = |nth: usize| ring[(nth + shift) % length].1;
        let before = (k < MOST_RINGS).then(|| on(&values));
        values.extend((0..length).map(|nth| (ring[nth].0, moved(nth))));
        let Some(before) = before else { continue };
        let (list, first) = (listed(ring.iter().map(|one| one.1)), moved(0));
        let words = phrase!(
            "Ring {k}, clockwise from its top left, is {list}.",
            "{k}번 테두리를 왼쪽 위에서부터 시계 방향으로 읽습니다: {list}."
        );
        lesson.tell(words, &[], before.clone(), cue!("take", k = k));
        let words = phrase!(
            "It has {length} cells, and {times} mod {length} is {shift}. So the list will start \
             from {first}.",
            "{length}칸이고 {times} mod {length} = {shift}이므로, 리스트를 {first}부터 읽게 됩니다."
        );
        let highlight = Highlight { target: Some(ring[shift].0), ..before };
        lesson.tell(words, &[], highlight, cue!("shift", k = k, length = length, shift = shift));
        let list = listed((0..length).map(moved));
        let words = phrase!("Put it back as {list}.", "이 순서로 다시 넣습니다: {list}.");
        lesson.tell(
            words,
            &[],
            Highlight { target: Some(ring[0].0), ..on(&values) },
            cue!("put", k = k, shift = shift),
        );
    }
    if rings.len() > MOST_RINGS || rings.is_empty() {
        lesson.tell(inner_rings(), &[], showing(&values), cue!("rings"));
    }
    Some(lesson)
}
