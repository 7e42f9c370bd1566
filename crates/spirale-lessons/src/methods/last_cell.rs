//! Counts a grid's turns, and finds where its path ends.

use spirale::Spiral;
use spirale_problems::question::Question;
use spirale_text::phrase;
use spirale_views::expr::{Expr, int, var};

use super::count_turns;
use super::kit::{Example, Method, Steps, count_turns_lesson};
use crate::cue;
use crate::steps::{Highlight, Lesson, named, on_ring};

pub const METHOD: Method = Method {
    base: Some(&count_turns::METHOD),
    ..Method::new(include_str!("last_cell.toml"), Steps::OfProblem { solves, lesson })
};

fn solves(example: Example) -> bool {
    let asks_end = example.problem.questions.iter().any(Question::asks_for_last);
    count_turns::is_asked(example) && asks_end && example.part.numbered.base == 1
}

fn lesson(example: Example) -> Option<Lesson> {
    let mut lesson = count_turns_lesson(example.part.numbered)?;
    let (spiral, area) = (lesson.numbered.spiral, lesson.area);
    let end = spiral.cells().last()?;
    let (k, sides) = (spiral.ring_of(end)?, [var("rows", area.rows()), var("cols", area.cols())]);
    let (height, width) = (area.rows() - 2 * k, area.cols() - 2 * k);
    let words = phrase!(
        "Peel off k = {k} whole rings, and {height}×{width} is left.",
        "테두리 k = {k}개를 벗겨 내면 {height}×{width}[이] 남습니다."
    );
    let working = (Expr::min(&sides) - int(1)).floor_over(2);
    lesson.tell(
        words,
        &[&working],
        on_ring(k),
        cue!("inner", k = k, height = height, width = width),
    );
    let place = named(lesson.numbered.shown(end));
    let (words, part) = match height.min(width) {
        1 => (
            phrase!(
                "That is one line, so the path ends at its far end, {place}.",
                "한 줄뿐이므로 경로는 그 맨 끝인 {place}에서 끝납니다."
            ),
            "line",
        ),
        _ => (
            phrase!(
                "That is a loop, which ends below its first cell, in {place}.",
                "고리이므로 경로는 첫 칸 바로 아래인 {place}에서 끝납니다."
            ),
            "loop",
        ),
    };
    lesson.overview.target = Some(end);
    lesson.tell(
        words,
        &[],
        Highlight { target: Some(end), ..on_ring(k) },
        cue!(part, k = k, height = height, width = width),
    );
    Some(lesson)
}
