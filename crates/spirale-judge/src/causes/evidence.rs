//! The runs from which a cause is argued.

use spirale_problems::{Family, Problem, TestCase};
use spirale_text::error::Result;

use crate::host::Host;
use crate::runner::Runner;
use crate::trial::Trial;
use crate::verdict::Verdict;

const WITNESSES: usize = 8;
const MOST_WITNESS_CELLS: u128 = 900;

pub struct Evidence<'a, H: Host> {
    pub problem: &'a Problem,
    pub runner: Runner<'a, H>,
    pub failure: &'a Trial,
    /// All of the problem's, even if the user gave one input.
    pub cases: Vec<TestCase>,
    witnesses: Option<Vec<Trial>>,
}

impl<'a, H: Host> Evidence<'a, H> {
    pub fn new(runner: Runner<'a, H>, failure: &'a Trial) -> Result<Self> {
        let problem = runner.problem;
        Ok(Self { problem, runner, failure, cases: problem.cases()?, witnesses: None })
    }

    /// The failure, then runs on a spread of other inputs. One small output fits many
    /// explanations, so a cause must fit all of these.
    pub async fn samples(&mut self) -> Result<Vec<&Trial>> {
        if self.witnesses.is_none() {
            self.witnesses = Some(self.call_witnesses().await?);
        }
        Ok([self.failure].into_iter().chain(self.witnesses.iter().flatten()).collect())
    }

    async fn call_witnesses(&self) -> Result<Vec<Trial>> {
        let is_fit = |test: &&TestCase| {
            matches!(test.family, Family::Example | Family::Small)
                && self.problem.cells(&test.case) <= MOST_WITNESS_CELLS
                && test.case != self.failure.case
        };
        let fit: Vec<&TestCase> = self.cases.iter().filter(is_fit).collect();
        let (stride, mut witnesses) = (fit.len().div_ceil(WITNESSES).max(1), Vec::<Trial>::new());
        for (nth, test) in fit.into_iter().rev().enumerate() {
            // One that hangs refutes every cause, and more of them would only cost time.
            let has_hung = witnesses.last().is_some_and(|last| last.verdict == Verdict::TooSlow);
            if !has_hung && (nth % stride == 0 || test.family == Family::Example) {
                witnesses.push(self.runner.attempt(&test.case).await?);
            }
        }
        Ok(witnesses)
    }

    pub async fn passes_least_case(&self) -> Result<bool> {
        Ok(self.runner.attempt(&self.cases[0].case).await?.passed())
    }
}
