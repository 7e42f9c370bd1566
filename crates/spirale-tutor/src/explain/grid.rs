//! How to fill a grid, run by run: inward by counting or by walls, or outward.

use spirale::{Cell, Layout, Spiral, Turn, Winding};

use super::lesson::{Fact, Focus, Lesson, Obstacle, Question};
use crate::error::Result;
use crate::expr::{Expr, int};
use crate::named::Named;
use crate::refusals;
use crate::shapes::{self, Laps, Stretch};
use crate::spiral::Numbered;

/// With more runs than this, the middle ones are elided.
const MOST_RUNS: u128 = 9;
const RUNS_AT_EACH_END: u128 = 4;

refusals! {
    enum MethodError {
        NoWallsOutward =>
            cause("--method walls applies to an inward grid, since an outward path meets no wall",
                  "바깥으로 감을 때는 벽을 만나지 않으므로 --method walls를 쓸 수 없습니다"),
            fix("use --method runs, or drop --outward",
                "--method runs를 쓰거나 --outward를 빼세요");
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    Runs,
    Walls,
}

impl Named for Method {
    const NAMES: &'static [(&'static str, Self)] = &[("runs", Self::Runs), ("walls", Self::Walls)];
}

pub fn grid(numbered: Numbered, method: Method) -> Result<Lesson> {
    let (Layout::Grid { rows, cols, turn, winding, .. }, Some(bounds)) =
        (numbered.spiral.layout(), numbered.spiral.bounds())
    else {
        return Err(spirale::Error::Size.into());
    };
    let outward = winding == Winding::Outward;
    if outward && method == Method::Walls {
        return Err(MethodError::NoWallsOutward.into());
    }
    let overview = Focus { has_walls: method == Method::Walls, ..Focus::default() };
    let mut lesson =
        Lesson::new(numbered, Question::Grid { rows, cols, outward }, bounds, overview)?;
    let laps = shapes::laps(numbered.spiral)?;
    if outward {
        outward_steps(&mut lesson, &laps)
    } else {
        inward_steps(&mut lesson, &laps, method, turn)
    }
    Ok(lesson)
}

/// The runs to show, out of `count`.
fn shown(count: u128) -> Vec<u128> {
    if count <= MOST_RUNS {
        (0..count).collect()
    } else {
        (0..RUNS_AT_EACH_END).chain(count - RUNS_AT_EACH_END..count).collect()
    }
}

fn number(lesson: &Lesson, index: u128) -> Expr {
    lesson.numbered.numbering.number(index).into()
}

fn filled(lesson: &Lesson, cells: u128) -> Focus {
    Focus { filled: Some(cells), has_walls: lesson.overview.has_walls, ..Focus::default() }
}

/// Adds a step for each shown run, and one for those between.
fn run_steps(
    lesson: &mut Lesson,
    count: u128,
    run: impl Fn(u128) -> Stretch,
    obstacle: impl Fn(Stretch) -> Option<Obstacle>,
) {
    let mut expected = 0;
    for nth in shown(count) {
        let walked @ Stretch { step, len, end, before } = run(nth);
        if nth > expected {
            lesson.add(Fact::Elided { runs: nth - expected }, &[], filled(lesson, before));
        }
        expected = nth + 1;
        let after = before + u128::from(len);
        let (first, last) = (number(lesson, before), number(lesson, after - 1));
        let fact = Fact::Run {
            nth: nth + 1,
            direction: step.into(),
            length: len,
            first,
            last,
            end: lesson.at(end),
            blocked_by: obstacle(walked),
        };
        lesson.add(
            fact,
            &[],
            Focus { stretch: before..after, corners: vec![end], ..filled(lesson, after) },
        );
        lesson.overview.corners.push(end);
    }
}

fn inward_steps(lesson: &mut Lesson, laps: &Laps, method: Method, turn: Turn) {
    let (count, spiral, area) = (laps.count(), lesson.numbered.spiral, lesson.area);
    let base = i128::from(lesson.numbered.base);
    let outside =
        [laps.outside.0 + base, laps.outside.1 + base].map(|at| at.min(i64::MAX.into()) as i64);
    let at_first_cell = Focus { target: spiral.cell_at(0), ..filled(lesson, 0) };
    if method == Method::Walls {
        let (rows, cols) = (int(area.rows()) + int(2), int(area.cols()) + int(2));
        lesson.add(
            Fact::Walls { rows: rows.result(), cols: cols.result() },
            &[&(rows * cols)],
            filled(lesson, 0),
        );
        lesson.add(
            Fact::TurnRule { clockwise: turn == Turn::Clockwise, cell: outside },
            &[],
            at_first_cell,
        );
    } else {
        let lengths = shown(count).into_iter().map(|nth| laps.run(nth).len).collect();
        lesson.add(
            Fact::ShrinkingRuns { lengths, is_elided: count > MOST_RUNS },
            &[],
            filled(lesson, 0),
        );
        lesson.add(Fact::MoveFirst { cell: outside }, &[], at_first_cell);
    }
    run_steps(
        lesson,
        count,
        |nth| laps.run(nth),
        |Stretch { end, step, .. }| {
            let ahead = spiral.index_of(Cell::new(end.row + step.0, end.col + step.1));
            (method == Method::Walls)
                .then_some(ahead.map_or(Obstacle::Wall, |_| Obstacle::FilledCell))
        },
    );
    let Stretch { end, before, len, .. } = laps.run(count - 1);
    let total = before + u128::from(len);
    lesson.overview.target = Some(end);
    lesson.add(
        Fact::Filled { number: number(lesson, total - 1), cell: lesson.at(end) },
        &[],
        Focus { target: Some(end), ..filled(lesson, total) },
    );
}

/// The inward runs, last first. Here a cell is written before the move, so the corner is left over.
fn outward_steps(lesson: &mut Lesson, laps: &Laps) {
    let inward_count = laps.count();
    let innermost = laps.run(inward_count - 1);
    let total = innermost.before + u128::from(innermost.len);
    let run = |nth| {
        let Stretch { step, len, end, before } = laps.run(inward_count - 1 - nth);
        let moves = len - u64::from(before == 0);
        let end = Cell::new(end.row - step.0 * moves as i64, end.col - step.1 * moves as i64);
        Stretch {
            step: (-step.0, -step.1),
            len: moves,
            end,
            before: total - before - u128::from(len),
        }
    };
    let last = run(inward_count - 1);
    let count = inward_count - u128::from(last.len == 0);
    if count > 0 {
        let lengths = shown(count).into_iter().map(|nth| run(nth).len).collect();
        let fact = Fact::GrowingRuns {
            lengths,
            is_elided: count > MOST_RUNS,
            cell: lesson.at(innermost.end),
            number: number(lesson, 0),
        };
        lesson.add(fact, &[], Focus { target: Some(innermost.end), ..filled(lesson, 0) });
    }
    run_steps(lesson, count, run, |_| None);
    if inward_count > 2 {
        lesson.add(
            Fact::ExtraRun { length: last.len },
            &[],
            Focus { stretch: last.before..total - 1, ..filled(lesson, total - 1) },
        );
    }
    lesson.overview.target = Some(last.end);
    lesson.add(
        Fact::LastCell { number: number(lesson, total - 1), cell: lesson.at(last.end) },
        &[],
        Focus { target: Some(last.end), ..filled(lesson, total) },
    );
}
