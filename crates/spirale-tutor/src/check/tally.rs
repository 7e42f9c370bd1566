//! Partial credit: runs the cases after the first fault too, and does not wait long for any.

use std::time::Duration;

use super::host::{Ending, Host, Setting};
use super::outcome::Score;
use super::runner::{FEW_CELLS, Runner};
use super::trial::Trial;
use crate::error::Result;
use crate::problem::TestCase;
use crate::problem::case::Case;

const FEW_QUERIES: usize = 100;
const SIDE_BY_SIDE: usize = 4;
/// Once a small case has not ended, the others get this, and a multiple of the slowest that did.
const LEAST_TIME: Duration = Duration::from_millis(200);
const SLACK: u32 = 4;
/// Stands for the slowest small case until one has ended.
const ASSUMED_TIME: Duration = Duration::from_millis(200);
/// The rest is left after so many runs in a row that a limit stopped, or so much time in all such.
const MOST_STOPPED_IN_A_ROW: usize = 8;
const MOST_TIME_LOST: Duration = Duration::from_secs(15);

struct Tally<'a, H: Host> {
    runner: Runner<'a, H>,
    score: Score,
    hangs_on_small: bool,
    slowest_small: Option<Duration>,
    stopped_in_a_row: usize,
    time_lost: Duration,
}

/// `fault` is the first trial that failed, and was of `cases[place]`.
pub async fn score<H: Host>(
    runner: Runner<'_, H>,
    cases: &[TestCase],
    place: usize,
    fault: &Trial,
) -> Result<Score> {
    let is_small = |test: &TestCase| {
        test.case.queries.len() <= FEW_QUERIES && runner.problem.plane(&test.case) <= FEW_CELLS
    };
    let mut rest = Vec::from_iter(&cases[place + 1..]);
    rest.sort_by_key(|test| (!is_small(test), runner.problem.plane(&test.case)));
    let (small, large) = rest.split_at(rest.partition_point(|test| is_small(test)));
    let mut tally = Tally {
        runner,
        score: Score { passed: place, not_run: rest.len() },
        hangs_on_small: is_small(&cases[place]) && fault.run.ending == Ending::OutOfTime,
        slowest_small: None,
        stopped_in_a_row: 0,
        time_lost: Duration::ZERO,
    };
    for group in small.chunks(SIDE_BY_SIDE) {
        if tally.is_worth_going_on() {
            tally.run_small(&Vec::from_iter(group.iter().map(|test| test.case.clone()))).await?;
        }
    }
    for test in large {
        if tally.is_worth_going_on() {
            tally.count(&runner.attempt_in(Setting::Alone, &test.case).await?);
        }
    }
    Ok(tally.score)
}

impl<H: Host> Tally<'_, H> {
    fn is_worth_going_on(&self) -> bool {
        self.stopped_in_a_row < MOST_STOPPED_IN_A_ROW && self.time_lost < MOST_TIME_LOST
    }

    async fn run_small(&mut self, cases: &[Case]) -> Result {
        let mut runner = self.runner;
        if self.hangs_on_small {
            let time = LEAST_TIME + SLACK * self.slowest_small.unwrap_or(ASSUMED_TIME);
            (runner.limits.time, runner.shares_time) = (time.min(runner.limits.time), false);
        }
        for trial in runner.attempt_while(cases, |_| true).await?.unwrap_or_default() {
            if trial.run.ended_by_itself() {
                self.slowest_small = self.slowest_small.max(Some(trial.run.time));
            }
            self.hangs_on_small |= trial.run.ending == Ending::OutOfTime;
            self.count(&trial);
        }
        Ok(())
    }

    fn count(&mut self, trial: &Trial) {
        self.score.passed += usize::from(trial.passed());
        self.score.not_run -= 1;
        if trial.run.ended_by_itself() {
            self.stopped_in_a_row = 0;
        } else {
            self.stopped_in_a_row += 1;
            self.time_lost += trial.run.time;
        }
    }
}
