//! A whole check: build, run, compare, shrink, diagnose.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use super::causes::cause::Cause;
use super::causes::diagnose;
use super::complaint::{Complaint, Listing};
use super::host::{Build, Host};
use super::languages::{Allowance, Source};
use super::outcome::{Outcome, Usage, Warning};
use super::runner::{Fault, Runner};
use super::sanitizer::Inspection;
use super::shrink::shrink;
use super::trial::Trial;
use super::verdict::Verdict;
use crate::error::Result;
use crate::problem::case::Case;
use crate::problem::{Family, MOST_CELLS, Problem, TestCase};
use crate::refusals;
use crate::text::grouped;

refusals! {
    enum ExamError {
        TooLarge { cells: String, most: String } =>
            cause("--input asks for {cells} cells, and check takes up to {most}",
                  "--input은 {cells}칸짜리인데, check는 {most}칸까지만 채점합니다"),
            fix("give an input within the judge's limits, which spirale problems PROBLEM lists",
                "문제의 제한에 맞는 입력을 주세요. 제한은 spirale problems PROBLEM으로 볼 수 \
                 있습니다");
    }
}

pub struct Exam<'a> {
    pub problem: &'a Problem,
    /// Small first.
    pub cases: Vec<TestCase>,
    /// The user chose the input, so it is not shrunk.
    pub is_one_case: bool,
    /// In place of the judge's limits.
    pub time: Option<Duration>,
    pub memory: Option<u64>,
}

impl<'a> Exam<'a> {
    pub fn new(problem: &'a Problem) -> Result<Self> {
        Ok(Self { problem, cases: problem.cases()?, is_one_case: false, time: None, memory: None })
    }

    pub fn of_one_case(problem: &'a Problem, case: Case) -> Result<Self> {
        let cells = problem.cells(&case);
        if cells > MOST_CELLS {
            return Err(
                ExamError::TooLarge { cells: grouped(cells), most: grouped(MOST_CELLS) }.into()
            );
        }
        let cases = vec![TestCase { family: Family::Largest, case }];
        Ok(Self { problem, cases, is_one_case: true, time: None, memory: None })
    }

    pub async fn check_source(&self, host: &impl Host, source: &Source) -> Result<Outcome> {
        let mut outcome = self.blank_outcome(source.language.allowance);
        if let Some(name) = self.problem.input.function_name()
            && !source.code.contains(name)
        {
            outcome.verdict = Verdict::DoesNotCompile;
            outcome.blame(Cause::NoFunction { name: name.into() });
            return Ok(outcome);
        }
        let prepared = source.prepare(self.problem)?;
        let file = &prepared.project.files[0].name;
        let listing = Listing { file, code: &source.code, gist: source.language.gist };
        let program = match host.build(&prepared.project).await? {
            Build::Ready(program) => program,
            Build::Refused(run) => {
                outcome.verdict = Verdict::DoesNotCompile;
                outcome.complaint = Complaint::of(&run, Some(&listing));
                return Ok(outcome);
            }
        };
        let runner =
            Runner { host, program: &program, problem: self.problem, limits: outcome.limits };
        self.test(runner, Some(&listing), &mut outcome).await?;
        if source.language.has_sanitizers {
            let (cases, shrinks) = (&self.cases, !self.is_one_case);
            Inspection { plain: runner, cases, shrinks, listing: &listing }
                .run(&mut outcome)
                .await?;
        }
        outcome.causes.extend(prepared.objection);
        Ok(warned_if_near_limit(outcome))
    }

    /// For a program that is ready to run, whose source is unknown.
    pub async fn check_program<H: Host>(
        &self,
        host: &H,
        program: &H::Program,
        allowance: Allowance,
    ) -> Result<Outcome> {
        let mut outcome = self.blank_outcome(allowance);
        let runner = Runner { host, program, problem: self.problem, limits: outcome.limits };
        self.test(runner, None, &mut outcome).await?;
        Ok(warned_if_near_limit(outcome))
    }

    fn blank_outcome(&self, allowance: Allowance) -> Outcome {
        let mut limits = allowance.limits(self.problem.seconds_and_megabytes());
        limits.time = self.time.unwrap_or(limits.time);
        limits.memory = self.memory.unwrap_or(limits.memory);
        Outcome::new(limits, allowance.is_confirmed)
    }

    async fn test<H: Host>(
        &self,
        runner: Runner<'_, H>,
        listing: Option<&Listing<'_>>,
        outcome: &mut Outcome,
    ) -> Result {
        let usage = Mutex::new(Usage::default());
        let is_fault = |trial: &Trial| {
            if trial.passed() {
                usage.lock().unwrap_or_else(PoisonError::into_inner).add(&trial.run);
            }
            !trial.passed()
        };
        let fault = runner.first_fault(&self.cases, is_fault).await?;
        outcome.usage = usage.into_inner().unwrap_or_else(PoisonError::into_inner);
        outcome.passed = fault.as_ref().map_or(self.cases.len(), |fault| fault.place);
        let Some(Fault { place, trial: mut failure }) = fault else { return Ok(()) };

        let verdict = failure.verdict;
        // Each smaller input that is still too slow would cost the whole limit again.
        if !self.is_one_case && verdict != Verdict::TooSlow {
            let still_fails = |trial: &Trial| trial.verdict == verdict;
            failure = shrink(runner, failure, &self.cases[..place], &still_fails).await?;
        }
        outcome.verdict = verdict;
        outcome.complaint = Complaint::of(&failure.run, listing);
        for cause in diagnose(runner, &failure, listing, outcome.usage.time).await? {
            outcome.blame(cause);
        }
        outcome.failure = Some(failure);
        Ok(())
    }
}

fn warned_if_near_limit(mut outcome: Outcome) -> Outcome {
    if outcome.verdict == Verdict::Accepted && outcome.usage.time > outcome.limits.time / 2 {
        outcome.warnings.push(Warning::NearTimeLimit);
    }
    outcome
}
