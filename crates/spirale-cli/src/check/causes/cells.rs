//! Causes that spoil some cells and leave the rest right.

use super::{Cause, Evidence};
use crate::check::compare::words;
use crate::check::runner::Trial;
use crate::error::Result;
use crate::problems::Problem;

/// What arrays are cleared to.
const BLANKS: [&str; 5] = ["0", "-1", "None", "null", "undefined"];

pub fn unfilled(evidence: &mut Evidence) -> Result<Option<Cause>> {
    let problem = evidence.problem;
    let failure = evidence.failure;
    let first_wrong = cell_pairs(problem, failure).find(|(right, found)| right != found);
    let Some(blank) = BLANKS
        .into_iter()
        .find(|blank| first_wrong.is_some_and(|(_, found)| found == blank.as_bytes()))
    else {
        return Ok(None);
    };
    let is_right_or_blank = |trial: &&Trial| {
        words(problem, &trial.expected).count() == words(problem, &trial.actual).count()
            && cell_pairs(problem, trial)
                .all(|(right, found)| found == right || found == blank.as_bytes())
    };
    let fills_some =
        |trial: &&Trial| cell_pairs(problem, trial).any(|(_, found)| found != blank.as_bytes());
    let samples = evidence.samples()?;
    let is_proven = samples.iter().all(is_right_or_blank) && samples.iter().any(fills_some);
    Ok(is_proven.then(|| Cause::Unfilled { with: blank.into() }))
}

/// The right value and the printed one of each cell, without any position that follows them.
fn cell_pairs<'a>(
    problem: &Problem,
    trial: &'a Trial,
) -> impl Iterator<Item = (&'a [u8], &'a [u8])> + use<'a> {
    let pairs = words(problem, &trial.expected).zip(words(problem, &trial.actual));
    pairs.filter(|(right, _)| !right.starts_with(b"#")).take((problem.cells)(&trial.case) as usize)
}
