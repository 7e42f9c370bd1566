//! How to fill a grid, run by run: inward by counting or by walls, or outward.

use clap::ValueEnum;
use spirale::{AnySpiral, Cell, Layout, Rect, Spiral, Turn, Winding};

use super::expr::{Expr, int};
use super::lesson::{Fact, Focus, Lesson, Obstacle, Question};
use crate::args::Chosen;
use crate::error::{Result, refuse};

/// With more runs than this, the middle ones are elided.
const MOST_RUNS: u128 = 9;
const RUNS_AT_EACH_END: u128 = 4;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Method {
    Runs,
    Walls,
}

type Point = (i128, i128);

/// The learner's inward method: directions take turns, and each run is shorter than it was a lap
/// before. It takes only the first lap's directions from the library.
struct Laps {
    directions: Vec<(i64, i64)>,
    lengths: Vec<i128>,
    shrink: i128,
    /// One step before the first cell.
    start: Point,
}

#[derive(Clone, Copy)]
struct Walked {
    step: (i64, i64),
    len: u64,
    end: Cell,
    /// Cells filled before this run.
    before: u128,
}

impl Laps {
    fn new(spiral: AnySpiral, bounds: Rect) -> Result<Self> {
        let Layout::Grid { corner, turn, winding, .. } = spiral.layout() else {
            return Err(spirale::Error::Size.into());
        };
        let turn = if winding == Winding::Outward { turn.opposite() } else { turn };
        let inward = |rows, cols| {
            AnySpiral::new(
                spiral.shape(),
                Layout::Grid { rows, cols, corner, turn, winding: Winding::Inward },
            )
        };
        let directions: Vec<_> = inward(9, 9)?.runs(0).map(|run| run.step()).collect();
        let extent =
            |step: (i64, i64)| i128::from(if step.0 == 0 { bounds.cols() } else { bounds.rows() });
        let (shorter_by, shrink) =
            if directions.len() == 3 { (&[0, 1, 2][..], 3) } else { (&[0, 1, 1, 2][..], 2) };
        let lengths =
            directions.iter().zip(shorter_by).map(|(&step, less)| extent(step) - less).collect();
        let first = inward(bounds.rows(), bounds.cols())?.cell_at(0).unwrap_or_default();
        let start = (
            i128::from(first.row) - i128::from(directions[0].0),
            i128::from(first.col) - i128::from(directions[0].1),
        );
        Ok(Self { directions, lengths, shrink, start })
    }

    /// The runs before the first whose length is 0.
    fn count(&self) -> u128 {
        let sides = self.lengths.len() as u128;
        (0..)
            .zip(&self.lengths)
            .map(|(side, &len)| (len.max(0) as u128).div_ceil(self.shrink as u128) * sides + side)
            .min()
            .unwrap_or(0)
    }

    /// Whole laps are skipped by their sum, since every lap moves the walker by the same amount.
    fn run(&self, nth: u128) -> Walked {
        let sides = self.lengths.len();
        let (laps, side) = ((nth / sides as u128) as i128, (nth % sides as u128) as usize);
        let (mut at, mut filled, mut len) = (self.start, 0, 0);
        for (each, (step, first_len)) in self.directions.iter().zip(&self.lengths).enumerate() {
            let times = laps + i128::from(each <= side);
            let cells = times * first_len - self.shrink * (times * (times - 1) / 2);
            at = (at.0 + i128::from(step.0) * cells, at.1 + i128::from(step.1) * cells);
            filled += cells;
            if each == side {
                len = first_len - self.shrink * laps;
            }
        }
        Walked {
            step: self.directions[side],
            len: len as u64,
            end: Cell::new(at.0 as i64, at.1 as i64),
            before: (filled - len) as u128,
        }
    }
}

pub fn grid(chosen: Chosen, method: Method) -> Result<Lesson> {
    let (Layout::Grid { rows, cols, turn, winding, .. }, Some(bounds)) =
        (chosen.spiral.layout(), chosen.spiral.bounds())
    else {
        return Err(spirale::Error::Size.into());
    };
    let outward = winding == Winding::Outward;
    if outward && method == Method::Walls {
        refuse!("--method walls applies to an inward grid, since an outward path meets no wall"; "use --method runs, or drop --outward");
    }
    let overview = Focus { has_walls: method == Method::Walls, ..Focus::default() };
    let mut lesson = Lesson::new(chosen, Question::Grid { rows, cols, outward }, bounds, overview);
    let laps = Laps::new(chosen.spiral, bounds)?;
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
    lesson.chosen.numbering.number(index).into()
}

fn filled(lesson: &Lesson, cells: u128) -> Focus {
    Focus { filled: Some(cells), has_walls: lesson.overview.has_walls, ..Focus::default() }
}

/// Adds a step for each shown run, and one for those between.
fn run_steps(
    lesson: &mut Lesson,
    count: u128,
    run: impl Fn(u128) -> Walked,
    obstacle: impl Fn(Walked) -> Option<Obstacle>,
) {
    let mut expected = 0;
    for nth in shown(count) {
        let walked @ Walked { step, len, end, before } = run(nth);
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
    let (count, spiral, area) = (laps.count(), lesson.chosen.spiral, lesson.area);
    let base = i128::from(lesson.chosen.base);
    let outside =
        [laps.start.0 + base, laps.start.1 + base].map(|at| at.min(i64::MAX.into()) as i64);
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
        |Walked { end, step, .. }| {
            let ahead = spiral.index_of(Cell::new(end.row + step.0, end.col + step.1));
            (method == Method::Walls)
                .then_some(ahead.map_or(Obstacle::Wall, |_| Obstacle::FilledCell))
        },
    );
    let Walked { end, before, len, .. } = laps.run(count - 1);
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
        let Walked { step, len, end, before } = laps.run(inward_count - 1 - nth);
        let moves = len - u64::from(before == 0);
        let end = Cell::new(end.row - step.0 * moves as i64, end.col - step.1 * moves as i64);
        Walked {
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
