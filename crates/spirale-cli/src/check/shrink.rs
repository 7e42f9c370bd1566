//! Makes a failing input smaller for as long as it still fails in the same way.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use super::runner::{Runner, Trial};
use crate::error::Result;
use crate::problems::{Argument, Case, Family, Form, Problem};

const BUDGET: Duration = Duration::from_secs(4);
/// The leading numbers that are worth changing in a long input.
const MOST_NUMBERS: usize = 4;

struct Shrinker<'a> {
    runner: Runner,
    smallest: Trial,
    tried: HashSet<Case>,
    still_fails: &'a dyn Fn(&Trial) -> bool,
    started: Instant,
}

/// `passed` are cases that need not be run again.
pub fn shrink(
    runner: &Runner,
    failure: Trial,
    passed: &[(Family, Case)],
    still_fails: &dyn Fn(&Trial) -> bool,
) -> Result<Trial> {
    let mut shrinker = Shrinker {
        runner: runner.hurried(failure.run.time),
        smallest: failure,
        tried: passed.iter().map(|(_, case)| case.clone()).collect(),
        still_fails,
        started: Instant::now(),
    };
    loop {
        let before = shrinker.smallest.case.clone();
        shrinker.shorten()?;
        shrinker.lower()?;
        if shrinker.smallest.case == before {
            return Ok(shrinker.smallest);
        }
    }
}

/// How many numbers are sizes or places, and not a matrix's or a list's values.
fn sizes(problem: &Problem, case: &[i128]) -> usize {
    match problem.form {
        Form::Function { arguments, .. }
            if arguments.iter().any(|(_, kind)| *kind != Argument::Integer) =>
        {
            2
        }
        _ => case.len().min(MOST_NUMBERS),
    }
}

/// The inputs one step smaller. A step of 2 keeps a number odd.
pub fn neighbours(problem: &Problem, case: &[i128]) -> Vec<Case> {
    let steps =
        (0..sizes(problem, case)).flat_map(|nth| [1, 2].map(|step| lowered(case, &[nth], step)));
    steps
        .filter_map(|smaller| admitted(problem, smaller))
        .filter(|smaller| smaller != case)
        .collect()
}

fn lowered(case: &[i128], places: &[usize], step: i128) -> Case {
    let mut case = case.to_vec();
    for &nth in places {
        case[nth] -= case[nth].signum() * step.min(case[nth].abs());
    }
    case
}

fn admitted(problem: &Problem, mut case: Case) -> Option<Case> {
    (problem.repair)(&mut case);
    (!case.is_empty() && problem.admits(&case)).then_some(case)
}

fn halvings(from: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(from), |step| Some(step / 2)).take_while(|&step| step > 0)
}

impl Shrinker<'_> {
    /// Drops queries from a batch, or the end of a list.
    fn shorten(&mut self) -> Result {
        let problem = self.runner.problem;
        if let Form::Batch { query_len } = problem.form {
            for query in self.smallest.case.clone().chunks(query_len) {
                self.offer(query.into())?;
            }
            for start in (0..self.smallest.case.len()).step_by(query_len).rev() {
                let case = &self.smallest.case;
                self.offer([&case[..start], &case[start + query_len..]].concat())?;
            }
        } else if problem.is_function() {
            for count in halvings(self.smallest.case.len()) {
                let case = &self.smallest.case;
                let kept = case.len().saturating_sub(count).max(sizes(problem, case));
                self.offer(case[..kept].into())?;
            }
        }
        Ok(())
    }

    /// Moves numbers towards 0: all together, in pairs such as a window's two rows, and singly.
    fn lower(&mut self) -> Result {
        let count = sizes(self.runner.problem, &self.smallest.case);
        let pairs = (0..count)
            .flat_map(|a| (a..count).map(move |b| if a == b { vec![a] } else { vec![a, b] }));
        for places in std::iter::once((0..count).collect()).chain(pairs) {
            let largest = places.iter().map(|&nth| self.smallest.case[nth].unsigned_abs()).max();
            for power in (0..=largest.unwrap_or(0).max(1).ilog2() + 1).rev() {
                self.offer(lowered(&self.smallest.case, &places, 1 << power))?;
            }
        }
        Ok(())
    }

    fn offer(&mut self, case: Case) -> Result {
        let problem = self.runner.problem;
        if self.started.elapsed() < BUDGET
            && let Some(case) = admitted(problem, case)
            && problem.weight(&case) < problem.weight(&self.smallest.case)
            && self.tried.insert(case.clone())
        {
            let trial = self.runner.attempt(&case)?;
            if (self.still_fails)(&trial) {
                self.smallest = trial;
            }
        }
        Ok(())
    }
}
