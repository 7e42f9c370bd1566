//! Finds why a program failed. A cause is named only where runs of the program prove it.

mod cause;
mod cells;
mod ending;
mod text;
mod variant;

use std::time::Duration;

use super::Verdict;
use super::complaint::Listing;
use super::runner::{Runner, Trial};
use crate::error::Result;
use crate::problems::{Family, Problem};
pub use cause::Cause;

const WITNESSES: usize = 8;
const MOST_WITNESS_CELLS: i128 = 900;

struct Evidence<'a> {
    problem: &'static Problem,
    runner: Runner,
    failure: &'a Trial,
    witnesses: Option<Vec<Trial>>,
}

/// `usual_time` is the most that a passing case took.
pub fn diagnose(
    runner: &Runner,
    failure: &Trial,
    listing: Option<&Listing>,
    usual_time: Duration,
) -> Result<Vec<Cause>> {
    let took = if failure.verdict == Verdict::TooSlow { usual_time } else { failure.run.time };
    let mut evidence = Evidence {
        problem: runner.problem,
        runner: runner.hurried(took),
        failure,
        witnesses: None,
    };
    let mut causes = Vec::new();
    match failure.verdict {
        Verdict::WrongFormat => causes.extend(text::padding(&evidence)),
        Verdict::WrongAnswer => {
            causes.extend(text::extra_output(&mut evidence)?);
            causes.extend(variant::other_spiral(&mut evidence)?);
            if causes.is_empty() {
                causes.extend(cells::unfilled(&mut evidence)?);
            }
        }
        Verdict::Crash => causes.extend(ending::recursion(&evidence)?),
        Verdict::TooMuchMemory => causes.extend(ending::whole_plane(&evidence, runner)?),
        _ => {}
    }
    if causes.is_empty() {
        causes.extend(ending::reads_file(&evidence, listing)?);
    }
    if causes.is_empty() && matches!(failure.verdict, Verdict::WrongAnswer | Verdict::Crash) {
        causes.extend(ending::overflow(&evidence)?);
    }
    Ok(causes)
}

impl Evidence<'_> {
    /// The failure, then runs on a spread of other inputs. One small output fits many
    /// explanations, so a cause must fit all of these.
    fn samples(&mut self) -> Result<Vec<&Trial>> {
        if self.witnesses.is_none() {
            let mut cases = self.problem.all_cases();
            cases.retain(|(family, case)| {
                matches!(family, Family::Example | Family::Small)
                    && (self.problem.cells)(case) <= MOST_WITNESS_CELLS
                    && *case != self.failure.case
            });
            let stride = cases.len().div_ceil(WITNESSES).max(1);
            let mut witnesses = Vec::new();
            for (nth, (family, case)) in cases.iter().rev().enumerate() {
                // One that hangs refutes every cause, and more of them would only cost time.
                let has_hung =
                    witnesses.last().is_some_and(|last: &Trial| last.verdict == Verdict::TooSlow);
                if !has_hung && (nth % stride == 0 || *family == Family::Example) {
                    witnesses.push(self.runner.attempt(case)?);
                }
            }
            self.witnesses = Some(witnesses);
        }
        Ok([self.failure].into_iter().chain(self.witnesses.iter().flatten()).collect())
    }
}
