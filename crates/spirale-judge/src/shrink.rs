//! Makes a failing input smaller for as long as it still fails in the same way.

use std::collections::HashSet;
use std::time::Duration;

use spirale_problems::case::{Case, Query};
use spirale_problems::{Problem, TestCase};
use spirale_text::error::Result;

use crate::host::Host;
use crate::runner::Runner;
use crate::trial::Trial;

/// Of the program's own time, as the host reports it.
const BUDGET: Duration = Duration::from_secs(4);
/// What a run is charged at least, for starting it.
const LEAST_COST: Duration = Duration::from_millis(2);
/// In a batch that could not be cut down, only this many queries are made smaller.
const MOST_QUERIES: usize = 2;

/// Of one length, only so many stretches of a batch are tried.
const MOST_TRIES: usize = 10;

/// One number of a case.
#[derive(Clone, Copy, PartialEq)]
struct Place {
    query: usize,
    variable: usize,
}

struct Shrinker<'a, H: Host> {
    runner: Runner<'a, H>,
    smallest: Trial,
    tried: HashSet<Case>,
    still_fails: &'a dyn Fn(&Trial) -> bool,
    spent: Duration,
}

/// `passed` are cases that need not be run again.
pub async fn shrink<H: Host>(
    runner: Runner<'_, H>,
    failure: Trial,
    passed: &[TestCase],
    still_fails: &dyn Fn(&Trial) -> bool,
) -> Result<Trial> {
    let mut shrinker = Shrinker {
        runner: runner.hurried(failure.run.time),
        smallest: failure,
        tried: passed.iter().map(|test| test.case.clone()).collect(),
        still_fails,
        spent: Duration::ZERO,
    };
    loop {
        let before = shrinker.smallest.case.clone();
        shrinker.drop_queries().await?;
        shrinker.lower_numbers().await?;
        shrinker.close_gaps().await?;
        shrinker.simplify_values().await?;
        if shrinker.smallest.case == before {
            return Ok(shrinker.smallest);
        }
    }
}

/// The inputs one step smaller. A step of 2 keeps a number odd.
pub fn neighbours(problem: &Problem, case: &Case) -> Vec<Case> {
    let steps =
        places(case).into_iter().flat_map(|place| [1, 2].map(|step| lowered(case, &[place], step)));
    let admitted = steps.filter_map(|smaller| admitted(problem, &smaller));
    admitted.filter(|smaller| smaller != case).collect()
}

fn places(case: &Case) -> Vec<Place> {
    let of_query = |(query, one): (usize, &Query)| {
        (0..one.numbers.len()).map(move |variable| Place { query, variable })
    };
    case.queries.iter().enumerate().take(MOST_QUERIES).flat_map(of_query).collect()
}

fn lowered(case: &Case, places: &[Place], step: i128) -> Case {
    let mut case = case.clone();
    for place in places {
        let number = &mut case.queries[place.query].numbers[place.variable];
        *number -= number.signum() * step.min(number.abs());
    }
    case
}

/// With the numbers that depend on the changed ones brought back in line.
fn admitted(problem: &Problem, case: &Case) -> Option<Case> {
    let queries =
        case.queries.iter().map(|query| problem.repaired(query)).collect::<Option<_>>()?;
    Some(Case { queries }).filter(|case| problem.admits(case))
}

impl<H: Host> Shrinker<'_, H> {
    /// Tries a batch's first queries alone, and then the batch without ever shorter stretches.
    async fn drop_queries(&mut self) -> Result {
        for query in Vec::from_iter(self.smallest.case.queries.iter().take(MOST_TRIES).cloned()) {
            self.offer(query.into()).await?;
        }
        for power in (0..=self.smallest.case.queries.len().max(1).ilog2()).rev() {
            let starts = (0..self.smallest.case.queries.len()).step_by(1 << power);
            for start in starts.rev().take(MOST_TRIES) {
                if self.spent < BUDGET {
                    let mut case = self.smallest.case.clone();
                    case.queries.drain(start..case.queries.len().min(start + (1 << power)));
                    self.offer(case).await?;
                }
            }
        }
        Ok(())
    }

    /// Moves numbers towards 0: all together, in pairs such as a window's two rows, and singly.
    async fn lower_numbers(&mut self) -> Result {
        let all = places(&self.smallest.case);
        let mut groups = vec![all.clone()];
        for (nth, &first) in all.iter().enumerate() {
            groups.push(vec![first]);
            groups.extend(all[nth + 1..].iter().map(|&second| vec![first, second]));
        }
        for group in groups {
            let size = |place: &Place| {
                self.smallest.case.queries[place.query].numbers[place.variable].unsigned_abs()
            };
            let largest = group.iter().map(size).max().unwrap_or(0).max(1);
            for power in (0..=(largest.ilog2() + 1).min(126)).rev() {
                self.offer(lowered(&self.smallest.case, &group, 1 << power)).await?;
            }
        }
        Ok(())
    }

    /// Moves each number towards each other one, which narrows a window that lies away from 0.
    async fn close_gaps(&mut self) -> Result {
        let all = places(&self.smallest.case);
        for (moved, goal) in all.iter().flat_map(|a| all.iter().map(move |b| (a, b))) {
            for power in (0..u64::BITS).rev() {
                if self.spent >= BUDGET {
                    return Ok(());
                }
                let mut case = self.smallest.case.clone();
                let goal = case.queries[goal.query].numbers[goal.variable];
                let number = &mut case.queries[moved.query].numbers[moved.variable];
                if goal.abs_diff(*number) >= 1 << power {
                    *number += (goal - *number).signum() << power;
                    self.offer(case).await?;
                }
            }
        }
        Ok(())
    }

    async fn simplify_values(&mut self) -> Result {
        let counting = |query: &Query| self.runner.problem.counting_query(query.numbers.clone());
        let queries = self.smallest.case.queries.iter().map(counting).collect();
        self.offer(Case { queries }).await
    }

    async fn offer(&mut self, case: Case) -> Result {
        let problem = self.runner.problem;
        if self.spent < BUDGET
            && let Some(case) = admitted(problem, &case)
            && problem.weight(&case) < problem.weight(&self.smallest.case)
            && self.tried.insert(case.clone())
        {
            let trial = self.runner.attempt(&case).await?;
            self.spent += trial.run.time.max(LEAST_COST);
            if (self.still_fails)(&trial) {
                self.smallest = trial;
            }
        }
        Ok(())
    }
}
