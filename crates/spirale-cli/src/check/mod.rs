//! Checks a learner's program: build, run, compare, shrink, diagnose.

mod causes;
mod compare;
mod complaint;
mod languages;
mod outcome;
mod process;
pub mod report;
mod runner;
mod sanitizer;
mod scratch;
mod shrink;
mod source;
mod subject;
mod sweep;
mod verdict;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use crate::error::Result;
use crate::problems::{Case, Family, Form, Problem};
use complaint::{Complaint, Listing};
pub use outcome::Outcome;
use outcome::{Usage, Warning};
use process::Launch;
pub use process::MEGABYTE;
use runner::Runner;
use sanitizer::{SanitizedBuild, Unset};
use scratch::Scratch;
pub use subject::Subject;
use subject::{Source, build};
pub use verdict::Verdict;

pub struct Exam {
    pub problem: &'static Problem,
    /// Small first.
    pub cases: Vec<(Family, Case)>,
    /// The user chose the input, so it is not shrunk.
    pub is_one_case: bool,
    pub time: Option<Duration>,
    pub memory: Option<u64>,
}

impl Exam {
    pub fn check(&self, subject: &Subject) -> Result<Outcome> {
        let mut limits = subject.allowance().limits(self.problem.seconds_and_megabytes());
        limits.time = self.time.unwrap_or(limits.time);
        limits.memory = self.memory.unwrap_or(limits.memory);
        let mut outcome = Outcome::new(limits);
        match subject {
            Subject::Source(source) => self.build_and_test(source, &mut outcome)?,
            Subject::Command { launch, .. } => {
                self.test(&self.runner(launch, false, &outcome), None, &mut outcome)?
            }
        }
        if outcome.verdict == Verdict::Accepted && outcome.usage.time > limits.time / 2 {
            outcome.warnings.push(Warning::NearTimeLimit);
        }
        Ok(outcome)
    }

    fn runner(&self, launch: &Launch, is_harnessed: bool, outcome: &Outcome) -> Runner {
        Runner {
            problem: self.problem,
            launch: launch.clone(),
            limits: outcome.limits,
            is_harnessed,
        }
    }

    fn build_and_test(&self, source: &Source, outcome: &mut Outcome) -> Result {
        if let Form::Function { name, .. } = self.problem.form
            && !source.code.contains(name)
        {
            outcome.verdict = Verdict::DoesNotCompile;
            outcome.blame(causes::Cause::NoFunction { name });
            return Ok(());
        }
        let folder = Scratch::new()?;
        let plan = source.lay_out(self.problem, &folder)?;
        let listing =
            Listing { file: &plan.files[0].0, code: &source.code, gist: source.language.gist };
        let is_hopeless = AtomicBool::new(false);
        let sanitize =
            |unset| SanitizedBuild::new(source, self.problem, unset, &|| is_hopeless.load(Relaxed));
        let (built, sanitized) = thread::scope(|scope| {
            let sanitized =
                plan.sanitizable.is_some().then(|| scope.spawn(|| sanitize(Unset::Junk)));
            let built = build(&plan.build, folder.path(), &|| false);
            is_hopeless.store(!built.as_ref().is_ok_and(process::Run::succeeded), Relaxed);
            (built, sanitized.map(|thread| thread.join().unwrap_or(Ok(None))))
        });
        let built = built?;
        if !built.succeeded() {
            outcome.verdict = Verdict::DoesNotCompile;
            outcome.complaint = Complaint::of(&built, Some(&listing));
            if outcome.complaint.as_ref().is_none_or(|complaint| complaint.line.is_none()) {
                source.require_working_tool(self.problem)?;
            }
            return folder.require_room();
        }

        let runner = self.runner(&plan.run, self.problem.is_function(), outcome);
        self.test(&runner, Some(&listing), outcome)?;
        match sanitized.transpose()? {
            Some(Some(junk)) => sanitizer::inspect(
                self,
                &runner,
                &junk,
                || sanitize(Unset::Zeros),
                &listing,
                outcome,
            )?,
            Some(None) => outcome.warnings.push(Warning::NotSanitized),
            None => {}
        }
        outcome.causes.extend(plan.objection);
        Ok(())
    }

    fn test(&self, runner: &Runner, listing: Option<&Listing>, outcome: &mut Outcome) -> Result {
        let usage = Mutex::new(Usage::default());
        let fault = sweep::first_fault(runner, &self.cases, |trial| {
            if trial.passed() {
                usage.lock().unwrap_or_else(PoisonError::into_inner).add(&trial.run);
            }
            !trial.passed()
        })?;
        outcome.usage = usage.into_inner().unwrap_or_else(PoisonError::into_inner);
        outcome.passed = fault.as_ref().map_or(self.cases.len(), |(place, _)| *place);
        let Some((place, mut failure)) = fault else { return Ok(()) };

        let verdict = failure.verdict;
        // Each smaller input that is still too slow would cost the whole limit again.
        if !self.is_one_case && verdict != Verdict::TooSlow {
            failure = shrink::shrink(runner, failure, &self.cases[..place], &|trial| {
                trial.verdict == verdict
            })?;
        }
        outcome.verdict = verdict;
        outcome.complaint = Complaint::of(&failure.run, listing);
        for cause in causes::diagnose(runner, &failure, listing, outcome.usage.time)? {
            outcome.blame(cause);
        }
        outcome.failure = Some(failure);
        Ok(())
    }
}
