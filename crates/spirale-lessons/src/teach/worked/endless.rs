//! A window of the endless square spiral: by formula, or by following its runs.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use spirale::{Cell, Rect, Spiral};
use spirale_text::lang::Phrase;
use spirale_text::{grouped, phrase, say};
use spirale_views::spiral::Numbered;

use super::telling::{area_through, before, heading, listed, named, start};
use crate::cue;
use crate::explain::{Cue, Highlight, Labels, Lesson, Subject, shown};
use crate::teach::recipe::Recipe;
use crate::teach::topics::Topic;

/// One straight run. It writes the indices after its first cell's.
struct Run {
    nth: u128,
    from: Cell,
    to: Cell,
    indices: Range<u128>,
}

/// The index at which a run starts: the runs have 1, 1, 2, 2, … steps.
pub fn run_start(nth: u128) -> u128 {
    (nth + 1).pow(2) / 4
}

fn only_within(numbered: Numbered, window: Rect) -> Option<Labels> {
    let number = move |cell| numbered.number_in(cell).filter(|_| window.contains(cell));
    Some(Rc::new(move |cell| number(cell).map(|number| number.to_string())))
}

fn asking_for(window: Rect) -> Subject {
    Subject::Window {
        top_left: window.top_left().into(),
        bottom_right: window.bottom_right().into(),
    }
}

pub fn by_formula(numbered: Numbered, window: Rect, is_program: bool) -> Option<Lesson> {
    let last = numbered.spiral.index_range(window)?.1;
    let (cell, largest) = (numbered.spiral.cell_at(last)?, numbered.numbering.number(last));
    let mut lesson = Topic::At(cell).lesson(numbered, Some(Recipe::AtEndless)).ok()?;
    let (place, cells) = (named(cell), grouped(window.area()));
    let words = phrase!(
        "Take one cell of the window, say {place}.",
        "범위 안의 칸 하나를 고릅니다. {place}의 수를 구해 봅시다."
    );
    let unknown = Highlight { corners: window.corners().into(), target: Some(cell), ..before(0) };
    lesson.tell(words, &[], unknown.clone(), cue!("window"));
    lesson.steps.rotate_right(1);
    let whole = Highlight { hidden: 0..0, labels: only_within(numbered, window), ..unknown };
    let words = phrase!(
        "Work out every cell of the window in the same way: {cells} in all.",
        "범위 안의 {cells}칸을 모두 같은 방법으로 구합니다."
    );
    lesson.tell(words, &[], Highlight { target: None, ..whole.clone() }, cue!("window"));
    if is_program {
        let width = largest.width();
        let words = phrase!(
            "The largest is {largest}, so every number is padded to width {width}.",
            "가장 큰 수가 {largest}이므로 모든 수를 {width}자리에 맞춥니다."
        );
        lesson.tell(words, &[], whole.clone(), cue!("width", width = width));
    }
    (lesson.question, lesson.overview) = (asking_for(window), Highlight { labels: None, ..whole });
    Some(lesson)
}

pub fn by_runs(numbered: Numbered, window: Rect) -> Option<Lesson> {
    let number = |index| numbered.numbering.number(index);
    let kept = |index, _| number(index).to_string();
    let cue = |run: &Run| {
        let (length, first) = (run.indices.end - run.indices.start, number(run.indices.start - 1));
        cue!(
            "clip",
            run = run.nth,
            length = length,
            row = run.from.row,
            col = run.from.col,
            number = first
        )
    };
    let title = Phrase::default();
    let mut lesson = follow(numbered, window, title, only_within(numbered, window), kept, cue)?;
    lesson.question = asking_for(window);
    lesson.overview.target = numbered.spiral.cell_at(numbered.spiral.index_range(window)?.1);
    Some(lesson)
}

pub fn visits(numbered: Numbered, window: Rect) -> Option<Lesson> {
    let (rows, cols) = (window.rows(), window.cols());
    let title = phrase!(
        "In which order are the cells of {rows}×{cols} visited?",
        "{rows}×{cols} 격자의 칸을 어떤 순서로 지날까요?"
    );
    let order: HashMap<Cell, u64> = numbered.spiral.within(window).zip(1..).collect();
    let labels: Labels = Rc::new(move |cell| order.get(&cell).map(u64::to_string));
    let cue = |run: &Run| {
        let length = run.indices.end - run.indices.start;
        cue!("run", run = run.nth, length = length, row = run.to.row, col = run.to.col)
    };
    follow(numbered, window, title, Some(labels), |_, cell| named(cell), cue)
}

/// `kept` says what is recorded of a cell that is inside the window.
fn follow(
    numbered: Numbered,
    window: Rect,
    title: Phrase,
    labels: Option<Labels>,
    kept: impl Fn(u128, Cell) -> String,
    cue_of: impl Fn(&Run) -> Cue,
) -> Option<Lesson> {
    let spiral = numbered.spiral;
    let (last, centre) = (spiral.index_range(window)?.1, spiral.cell_at(0)?);
    let count = ((4 * last).isqrt().saturating_sub(2)..).find(|&runs| run_start(runs) >= last)?;
    let overview = Highlight { corners: window.corners().into(), labels, ..Highlight::default() };
    let area = area_through(numbered, spiral.ring_at(run_start(count))?)?;
    let mut lesson = start(numbered, title, area, overview.clone())?;
    let after = |index| Highlight { hidden: before(index).hidden, ..overview.clone() };
    let place = named(centre);
    let words = phrase!(
        "Start in {place}. Only the cells between the marked corners are kept.",
        "{place}에서 출발합니다. 표시한 꼭짓점 사이의 칸만 기록합니다."
    );
    let highlight = Highlight { target: Some(centre), ..after(1) };
    lesson.tell(words, &[], highlight, cue!("start", row = centre.row, col = centre.col));
    let mut expected = 0;
    for nth in shown(count) {
        let indices = run_start(nth) + 1..run_start(nth + 1) + 1;
        if nth > expected {
            let runs = nth - expected;
            let words = phrase!(
                "{runs} more runs follow the same rule.",
                "같은 규칙으로 구간 {runs}개를 더 지납니다."
            );
            lesson.tell(words, &[], after(indices.start), cue!("run"));
        }
        expected = nth + 1;
        let (from, to) = (spiral.cell_at(indices.start - 1)?, spiral.cell_at(indices.end - 1)?);
        let inside = spiral.walk(indices.clone()).within(window).indexed();
        let inside = listed(inside.map(|(index, cell)| kept(index, cell)));
        let highlight = Highlight { stretch: indices.clone(), target: Some(to), ..after(indices.end) };
        let run = Run { nth, from, to, indices };
        lesson.tell(words_of(&run, &inside), &[], highlight, cue_of(&run));
    }
    Some(lesson)
}

fn words_of(Run { from, to, indices, .. }: &Run, inside: &str) -> Phrase {
    let (direction, end, length) = (heading(*from, *to), named(*to), indices.end - indices.start);
    Phrase::new(|lang| {
        let direction = direction.get(lang);
        let kept = match inside {
            "" => say!(lang, "None of it is inside.", "기록할 칸은 없습니다."),
            _ => say!(lang, "Keep {inside}.", "기록: {inside}."),
        };
        say!(
            lang,
            "Go {length} {direction}, to {end}. {kept}",
            "{direction}[으로] {length}칸 가서 {end}에 도착합니다. {kept}"
        )
    })
}
