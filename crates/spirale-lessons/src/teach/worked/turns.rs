//! Counting turns: in a whole grid, and on the way to a point.

use spirale::Spiral;
use spirale_text::lang::{Phrase, Text};
use spirale_text::{phrase, say};
use spirale_views::expr::{Expr, int, var};
use spirale_views::shapes;
use spirale_views::spiral::Numbered;

use super::endless::run_start;
use super::telling::{Example, area_through, named, on_ring, start};
use crate::cue;
use crate::explain::{Highlight, Lesson, shown};

/// A picture of any size shows no more turns than this.
const MOST_TURNS: u128 = 24;

pub fn of_grid(numbered: Numbered, has_end: bool) -> Option<Lesson> {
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
    if has_end {
        add_end(&mut lesson)?;
    }
    Some(lesson)
}

fn add_end(lesson: &mut Lesson) -> Option<()> {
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
    Some(())
}

pub fn before(example: Example) -> Option<Lesson> {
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
