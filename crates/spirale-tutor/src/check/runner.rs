//! Has the host run a built program on cases, and judges what comes back.

use std::sync::Arc;
use std::time::Duration;

use super::host::{Host, Job, Limits, MEGABYTE, Setting};
use super::trial::Trial;
use crate::error::Result;
use crate::problem::case::Case;
use crate::problem::{Family, Problem, TestCase};

pub struct Runner<'a, H: Host> {
    pub host: &'a H,
    pub program: &'a H::Program,
    pub problem: &'a Problem,
    pub limits: Limits,
}

impl<H: Host> Clone for Runner<'_, H> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<H: Host> Copy for Runner<'_, H> {}

/// The first case on which something went wrong.
pub struct Fault {
    pub place: usize,
    pub trial: Trial,
}

impl<H: Host> Runner<'_, H> {
    /// For experiments, where a hang should not cost the whole limit again.
    pub fn hurried(self, usual_time: Duration) -> Self {
        let time = (Duration::from_millis(500) + 10 * usual_time).min(self.limits.time);
        Self { limits: Limits { time, ..self.limits }, ..self }
    }

    pub async fn attempt(&self, case: &Case) -> Result<Trial> {
        self.attempt_in(Setting::Usual, case).await
    }

    pub async fn attempt_in(&self, setting: Setting, case: &Case) -> Result<Trial> {
        let (job, expected) = self.job(case)?;
        let run = self.host.run(self.program, &Job { setting, ..job }).await?;
        Ok(Trial::new(self.problem, case.clone(), expected, run))
    }

    /// The earliest case that `is_fault` picks. Every case before it has been run.
    pub async fn first_fault(
        &self,
        cases: &[TestCase],
        is_fault: impl Fn(&Trial) -> bool + Sync,
    ) -> Result<Option<Fault>> {
        // The largest are timed, so they run alone. So does the first, so that a program which
        // eats memory does it once, and not on every core.
        let is_shared = |place: usize| place > 0 && cases[place].family != Family::Largest;
        let places: Vec<usize> = (0..cases.len()).collect();
        for group in places.chunk_by(|&a, &b| is_shared(a) && is_shared(b)) {
            let prepared = group.iter().map(|&place| self.job(&cases[place].case));
            let (jobs, answers): (Vec<Job>, Vec<Arc<[u8]>>) = prepared.collect::<Result<_>>()?;
            let problem = self.problem;
            let pick = |nth: usize, run| {
                let case = cases[group[nth]].case.clone();
                Some(Trial::new(problem, case, answers[nth].clone(), run)).filter(&is_fault)
            };
            if let Some((nth, trial)) = self.host.run_until(self.program, &jobs, &pick).await? {
                return Ok(Some(Fault { place: group[nth], trial }));
            }
        }
        Ok(None)
    }

    fn job(&self, case: &Case) -> Result<(Job, Arc<[u8]>)> {
        let expected = self.problem.answer(case)?.bytes()?;
        let limits = Limits { output: MEGABYTE + 3 * expected.len() as u64, ..self.limits };
        let job = Job { input: self.problem.input_text(case), limits, setting: Setting::Usual };
        Ok((job, expected.into()))
    }
}
