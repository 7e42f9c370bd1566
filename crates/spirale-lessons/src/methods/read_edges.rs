//! Reads a matrix in spiral order, by moving its four edges in.

use spirale::{Cell, Spiral};
use spirale_problems::question::Question;
use spirale_text::lang::{Phrase, Text};
use spirale_text::{phrase, say};

use super::kit::{Example, MOST_RINGS, Method, Steps, inner_rings, showing, table};
use crate::cue;
use crate::steps::{Highlight, Lesson, listed, start};

pub const METHOD: Method =
    Method::new(include_str!("read_edges.toml"), Steps::OfProblem { solves, lesson });

fn solves(example: Example) -> bool {
    matches!(example.question, Question::Values { .. })
        && example.part.rotation().is_none()
        && example.is_default_spiral()
}

fn lesson(example: Example) -> Option<Lesson> {
    let (numbered, values) = (example.part.numbered, table(example));
    let (spiral, area, plain) = (numbered.spiral, numbered.spiral.bounds()?, showing(&values));
    let title = phrase!("In which order do we read the matrix?", "행렬을 어떤 순서로 읽을까요?");
    let mut lesson = start(numbered, title, area, plain.clone())?;
    let Cell { row: bottom, col: right } = area.bottom_right();
    let words = phrase!(
        "All is unread: rows 0 to {bottom}, and columns 0 to {right}.",
        "아직 읽지 않은 부분은 0행부터 {bottom}행, 0열부터 {right}열까지입니다."
    );
    lesson.tell(
        words,
        &[],
        plain.clone(),
        cue!("edges", top = 0, bottom = bottom, left = 0, right = right),
    );
    for (k, run) in
        (0..MOST_RINGS as i64).flat_map(|k| spiral.runs(k as u64).map(move |run| (k, run)))
    {
        let (line, cue) = match run.step() {
            (0, 1) => (Text("top row", "맨 위 행"), cue!("top", top = k + 1)),
            (1, 0) => (Text("right column", "맨 오른쪽 열"), cue!("right", right = right - k - 1)),
            (0, _) => (Text("bottom row", "맨 아래 행"), cue!("bottom", bottom = bottom - k - 1)),
            _ => (Text("left column", "맨 왼쪽 열"), cue!("left", left = k + 1)),
        };
        let (read, (edge, moved)) =
            (listed(spiral.walk(run.indices()).map(|cell| values[&cell])), &cue.values[0]);
        let words = Phrase::new(|lang| {
            let line = line.get(lang);
            say!(
                lang,
                "Read what is left of the {line}: {read}. Now {edge} is {moved}.",
                "{line}의 남은 값을 읽습니다: {read}. 이제 {edge}의 값은 {moved}입니다."
            )
        });
        lesson.tell(words, &[], Highlight { stretch: run.indices(), ..plain.clone() }, cue);
    }
    if spiral.ring_indices(MOST_RINGS as u64).is_some() {
        lesson.tell(inner_rings(), &[], plain.clone(), cue!("edges"));
    }
    let words =
        phrase!("Two edges have crossed, so all is read.", "경계가 서로 엇갈렸으니 다 읽었습니다.");
    lesson.tell(words, &[], plain, cue!("stop"));
    Some(lesson)
}
