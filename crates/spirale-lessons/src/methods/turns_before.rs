//! Counts the turns on the way to a point.

use spirale::Spiral;
use spirale_problems::question::Question;
use spirale_text::lang::{Phrase, Text};
use spirale_text::{phrase, say};
use spirale_views::expr::{Expr, int, var};

use super::kit::{Example, MOST_TURNS, Method, Steps, run_start};
use crate::cue;
use crate::steps::{Highlight, Lesson, area_through, start};

pub const METHOD: Method =
    Method::new(include_str!("turns_before.toml"), Steps::OfProblem { solves, lesson });

fn solves(example: Example) -> bool {
    matches!(example.question, Question::Turns { before: Some(_), .. })
        && example.is_default_spiral()
}

fn lesson(example: Example) -> Option<Lesson> {
    let (numbered, cell, turns) =
        (example.part.numbered, example.cell()?, example.value()? as u128);
    let ((x, y), k) = (cell.to_xy(), numbered.spiral.ring_of(cell)?);
    let first_turns = |count: u128| {
        let corners =
            (1..=count.min(MOST_TURNS)).filter_map(|nth| numbered.spiral.cell_at(run_start(nth)));
        Highlight { corners: corners.collect(), target: Some(cell), ..Highlight::default() }
    };
    let title = phrase!(
        "How many turns lead to x = {x}, y = {y}? (In the picture, y is minus the row.)",
        "x = {x}, y = {y}까지 몇 번 꺾을까요? (그림에서 y는 행의 부호를 바꾼 것입니다.)"
    );
    let mut lesson = start(numbered, title, area_through(numbered, k)?, first_turns(turns))?;
    let ring = Expr::max(&[var("x", x).abs(), var("y", y).abs()]);
    let words = phrase!("The point is on ring k = {k}.", "이 점은 k = {k}번 테두리에 있습니다.");
    lesson.tell(
        words,
        &[&ring],
        Highlight { ring: Some(k), ..first_turns(0) },
        cue!("ring", x = x, y = y, k = k),
    );
    if k == 0 {
        let words = phrase!(
            "The path starts there, so it takes no turn.",
            "출발점이므로 한 번도 꺾지 않습니다."
        );
        lesson.tell(words, &[], first_turns(0), cue!("ring", return = 0));
        return Some(lesson);
    }
    let inside = int(4) * (var("k", k) - int(1));
    let words = phrase!(
        "The rings inside it take {inside} turns.",
        "그 안쪽의 테두리를 도는 동안 {inside}번 꺾습니다."
    );
    lesson.tell(words, &[&inside], first_turns(inside.narrow()), cue!("inside", inside = inside));
    let more = turns - inside.narrow::<u128>();
    let places = [
        Text("the ring's first", "테두리의 첫 점이므로"),
        Text("on the right side", "오른쪽 변에 있으므로"),
        Text("on the top side", "윗변에 있으므로"),
        Text("on the left side", "왼쪽 변에 있으므로"),
        Text("on the bottom side", "아랫변에 있으므로"),
    ];
    let place = places.get(more as usize)?;
    let words = Phrase::new(|lang| {
        let place = place.get(lang);
        say!(
            lang,
            "The point is {place}, which adds {more}. That makes {turns}.",
            "이 점은 {place} {more}[을] 더합니다. 모두 {turns}번입니다."
        )
    });
    lesson.tell(
        words,
        &[&(inside.result() + int(more))],
        first_turns(turns),
        cue!("sides", return = turns),
    );
    Some(lesson)
}
