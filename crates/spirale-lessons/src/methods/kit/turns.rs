//! The steps that count a grid's turns.

use spirale::Spiral;
use spirale_text::phrase;
use spirale_views::expr::{Expr, int, var};
use spirale_views::shapes;
use spirale_views::spiral::Numbered;

use crate::cue;
use crate::steps::{Highlight, Lesson, shown, start};

/// A picture of any size shows no more turns than this.
pub const MOST_TURNS: u128 = 24;

pub fn count_turns_lesson(numbered: Numbered) -> Option<Lesson> {
    let (area, laps) = (numbered.spiral.bounds()?, shapes::laps(numbered.spiral).ok()?);
    let (height, width, turns) = (area.rows(), area.cols(), laps.count() - 1);
    let marked = if turns > MOST_TURNS { shown(turns) } else { (0..turns).collect() };
    let corners = marked.into_iter().map(|nth| laps.run(nth).end).collect();
    let overview = Highlight { corners, ..Highlight::default() };
    let title = phrase!(
        "How often does the path through {height}×{width} turn?",
        "{height}×{width} 격자에서 경로는 몇 번 꺾일까요?"
    );
    let mut lesson = start(numbered, title, area, overview.clone())?;
    let along = |nth: u128| {
        let run = (nth <= turns).then(|| laps.run(nth));
        let stretch = run.map_or(0..0, |run| run.before..run.before + u128::from(run.len));
        Highlight { stretch, ..Highlight::default() }
    };
    let (until_rows, until_cols) =
        (int(2) * var("rows", height) - int(1), int(2) * var("cols", width));
    let words = phrase!(
        "The first run uses up a row, and so does every second one. The rows would last until run \
         {until_rows}.",
        "홀수 번째 구간은 행을 하나씩 채웁니다. 행은 {until_rows}번째 구간에서 바닥납니다."
    );
    lesson.tell(
        words,
        &[&until_rows],
        along(0),
        cue!("rows", rows = height, until_rows = until_rows),
    );
    let words = phrase!(
        "The runs between use up columns, which would last until run {until_cols}.",
        "짝수 번째 구간은 열을 채웁니다. 열은 {until_cols}번째 구간에서 바닥납니다."
    );
    lesson.tell(
        words,
        &[&until_cols],
        along(1),
        cue!("cols", cols = width, until_cols = until_cols),
    );
    let working = Expr::min(&[until_rows.result(), until_cols.result()]) - int(1);
    let words = phrase!(
        "The path ends with whichever comes first, and does not turn there. So the turns are \
         {turns}.",
        "먼저 바닥나는 쪽에서 경로가 끝나고, 거기서는 꺾지 않습니다. 그러니 {turns}번 꺾습니다."
    );
    lesson.tell(words, &[&working], overview, cue!("turns", return = turns));
    Some(lesson)
}
