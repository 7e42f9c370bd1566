//! Causes that give a whole, valid spiral, but another one.

use super::{Cause, Evidence};
use crate::check::compare::{lines, number, words};
use crate::check::runner::Trial;
use crate::error::Result;
use crate::problems::{Conventions, Problem, Twist};

/// A mistake in the spiral's very shape shows on a small input.
const MOST_BYTES: usize = 100_000;
/// More mistakes at once than this would explain almost anything.
const MOST_MISTAKES: usize = 2;

type Rows = Vec<Vec<i128>>;

/// One way to go wrong: another spiral, or the right one printed in another order.
#[derive(Clone, Copy)]
enum Slip {
    Twisted(Twist),
    Transposed { swaps_input: bool },
    Flipped { reverses_each_row: bool },
    Shifted,
}

pub fn other_spiral(evidence: &mut Evidence) -> Result<Vec<Cause>> {
    let (problem, failure) = (evidence.problem, evidence.failure);
    if failure.expected.len().max(failure.actual.len()) > MOST_BYTES {
        return Ok(Vec::new());
    }
    // If the cells are wrong, whatever position follows them is beside the point.
    let cells = |output| numbers(problem, output, Some(&failure.case));
    let view = View { problem, cells_only: cells(&failure.expected) != cells(&failure.actual) };
    let mut slips: Vec<Slip> = twists().into_iter().map(Slip::Twisted).collect();
    if view.cells_only {
        slips.extend([false, true].map(|swaps_input| Slip::Transposed { swaps_input }));
        slips.extend([false, true].map(|reverses_each_row| Slip::Flipped { reverses_each_row }));
        slips.push(Slip::Shifted);
    }
    slips.retain(|&slip| view.fits(slip, failure) == Some(true));
    if slips.is_empty() {
        return Ok(Vec::new());
    }
    let samples = evidence.samples()?;
    slips.retain(|&slip| {
        // A slip that changes no number fits any output that is wrong only in its words.
        let shows = |trial: &&&Trial| {
            view.rows(&trial.expected, &trial.case) != view.rows(&trial.actual, &trial.case)
                && view.fits(slip, trial) == Some(true)
        };
        samples.iter().filter(shows).count() >= 2
            && samples.iter().all(|trial| view.fits(slip, trial) != Some(false))
    });

    let is_transposed = slips.iter().any(|slip| matches!(slip, Slip::Transposed { .. }));
    let mut causes: Vec<Cause> = is_transposed.then_some(Cause::Transposed).into_iter().collect();
    let conventions = problem.conventions()?;
    match slips.first() {
        Some(&Slip::Twisted(twist)) => {
            causes.extend(name(twist, conventions, is_transposed, view.cells_only))
        }
        Some(Slip::Flipped { .. }) => causes.push(Cause::Mirrored),
        Some(Slip::Shifted) if !conventions.counts_from_zero => causes.push(Cause::NumbersFromZero),
        _ => {}
    }
    Ok(causes)
}

/// Fewest mistakes first.
fn twists() -> Vec<Twist> {
    let twist = |bits: usize| Twist {
        swaps_output: bits & 1 != 0,
        swaps_input: bits & 2 != 0,
        positions_from_zero: bits & 4 != 0,
        other_start: bits & 8 != 0,
        other_winding: bits & 16 != 0,
        other_turn: bits & 32 != 0,
        quarters: bits >> 6,
    };
    let mistakes = |bits: &usize| (bits & 31).count_ones() as usize + usize::from(bits >> 5 != 0);
    let mut all: Vec<usize> = (1..256).filter(|bits| mistakes(bits) <= MOST_MISTAKES).collect();
    all.sort_by_key(mistakes);
    all.into_iter().map(twist).collect()
}

fn name(
    twist: Twist,
    conventions: Conventions,
    is_transposed: bool,
    prints_cells: bool,
) -> Vec<Cause> {
    let keeps_start = twist.quarters == 0;
    // A path read backwards turns the other way, and that is no second mistake.
    let is_backwards = twist.other_winding && keeps_start;
    let turns_wrongly = twist.other_turn && !is_backwards;
    let winding =
        if conventions.winds_outward { Cause::InwardForOutward } else { Cause::OutwardForInward };
    let start =
        if conventions.counts_from_zero { Cause::NumbersFromOne } else { Cause::NumbersFromZero };
    let named = [
        (turns_wrongly && keeps_start, Cause::WrongTurn),
        (turns_wrongly && !is_transposed && (prints_cells || !keeps_start), Cause::Mirrored),
        (!twist.other_turn && !keeps_start, Cause::Rotated),
        (twist.other_winding, winding),
        (twist.other_start, start),
        (twist.positions_from_zero, Cause::PositionsFromZero),
        (twist.swaps_input, Cause::SwappedInput),
        (twist.swaps_output, Cause::SwappedOutput),
    ];
    named.into_iter().filter_map(|(holds, cause)| holds.then_some(cause)).collect()
}

/// The numbers on each line. With a case, only the lines of its cells. A heading is an empty row.
fn numbers(problem: &Problem, output: &[u8], case: Option<&[i128]>) -> Rows {
    let mut left = case.map_or(i128::MAX, problem.cells);
    let rows =
        lines(problem, &output[..output.len().min(MOST_BYTES)]).filter(|line| !line.is_empty());
    let rows = rows.map(|line| words(problem, line).filter_map(number).collect::<Vec<_>>());
    rows.take_while(|row| {
        let has_room = left > 0;
        left -= row.len() as i128;
        has_room
    })
    .collect()
}

#[derive(Clone, Copy)]
struct View {
    problem: &'static Problem,
    cells_only: bool,
}

impl View {
    fn rows(self, output: &[u8], case: &[i128]) -> Rows {
        numbers(self.problem, output, self.cells_only.then_some(case))
    }

    /// `None` if the slip has no answer for this input.
    fn fits(self, slip: Slip, trial: &Trial) -> Option<bool> {
        let twist = match slip {
            Slip::Twisted(twist) => twist,
            Slip::Transposed { swaps_input } => Twist { swaps_input, ..Twist::default() },
            _ => Twist::default(),
        };
        let mut rows = self.rows(&self.problem.output(&trial.case, twist).ok()?, &trial.case);
        match slip {
            Slip::Twisted(_) => {}
            Slip::Shifted => rows.iter_mut().flatten().for_each(|number| *number -= 1),
            // A flat list has no rows to mirror or to transpose.
            _ if self.problem.is_function() && !trial.expected.starts_with(b"[[") => {
                return Some(false);
            }
            Slip::Flipped { reverses_each_row: true } => {
                rows.iter_mut().for_each(|row| row.reverse())
            }
            Slip::Flipped { .. } => rows.split_mut(Vec::is_empty).for_each(<[_]>::reverse),
            Slip::Transposed { .. } => {
                rows =
                    rows.split(Vec::is_empty).map(transposed).collect::<Vec<_>>().join(&Vec::new());
            }
        }
        Some(trial.run.succeeded() && rows == self.rows(&trial.actual, &trial.case))
    }
}

fn transposed(grid: &[Vec<i128>]) -> Rows {
    let column = |col: usize| grid.iter().filter_map(|row| row.get(col).copied()).collect();
    (0..grid.iter().map(Vec::len).max().unwrap_or(0)).map(column).collect()
}
