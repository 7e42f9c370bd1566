//! What the sanitized runs add to an outcome.

use std::sync::OnceLock;
use std::time::Duration;

use spirale_problems::{Family, TestCase};
use spirale_text::error::Result;

use super::finding::{Kind, findings, overrun};
use crate::causes::cause::Cause;
use crate::complaint::{Complaint, NamedSource};
use crate::error_kind::ErrorKind;
use crate::host::{Host, Limits, MEGABYTE, Unset};
use crate::outcome::{Outcome, Warning};
use crate::runner::{Fault, Runner};
use crate::shrink::shrink;
use crate::trial::Trial;
use crate::verdict::Verdict;

/// For a program that has already failed, these few of its passes show whether they were luck.
const LUCKY_CASES: usize = 6;

pub struct Inspection<'a, H: Host> {
    pub plain: Runner<'a, H>,
    pub cases: &'a [TestCase],
    pub shrinks: bool,
    pub named_source: &'a NamedSource<'a>,
}

/// What is left to confirm about a failure.
#[derive(PartialEq)]
enum Suspicion {
    Overrun,
    /// The sanitizers found nothing, and yet the case went another way under them.
    Luck,
}

impl<'a, H: Host> Inspection<'a, H> {
    pub async fn run(&self, outcome: &mut Outcome) -> Result {
        let Some(junk) = self.plain.host.sanitized(self.plain.program, Unset::Junk).await? else {
            outcome.warnings.push(Warning::NotSanitized);
            return Ok(());
        };
        let junk = self.runner(&junk, outcome);
        let own_complaint = outcome.complaint.clone();
        let suspicion = self.explain_failure(junk, outcome).await?;
        let most = if outcome.failure.is_some() { LUCKY_CASES } else { usize::MAX };
        let mut cases = self.cases[..outcome.passed.min(most)].to_vec();
        if let Some(failure) = outcome.failure.as_ref().filter(|_| suspicion.is_some()) {
            cases.push(TestCase { family: Family::Largest, case: failure.case.clone() });
        }

        let (named_source, harmless) = (self.named_source, OnceLock::new());
        let noting_harmless = |trial: &Trial| {
            if let Some(first) =
                findings(trial, named_source).into_iter().next().filter(|_| trial.passed())
            {
                harmless.get_or_init(|| first.complaint);
            }
            is_fault(trial, named_source)
        };
        let Some(fault) = junk.sweep(&cases, noting_harmless).await?.fault else {
            outcome.warnings.extend(harmless.into_inner().map(Warning::Undefined));
            return Ok(());
        };

        // Junk can itself lead a program out of an array, so it is ruled out first.
        if let Some(zeros) = self.plain.host.sanitized(self.plain.program, Unset::Zeros).await?
            && let zeros = self.runner(&zeros, outcome)
            && self.needs_zeros(&fault.trial, junk, zeros).await?
        {
            outcome.complaint = own_complaint;
            return self.report_unset(zeros, fault, outcome).await;
        }
        if suspicion == Some(Suspicion::Overrun) {
            outcome.blame(Cause::Overrun { elsewhere: None });
        } else if overrun(&fault.trial, named_source).is_some() {
            self.report_overrun(junk, fault, outcome).await?;
        } else if outcome.failure.is_none() {
            let first = findings(&fault.trial, named_source).into_iter().next();
            let warning = first.map(|finding| Warning::Undefined(finding.complaint));
            outcome.warnings.push(warning.unwrap_or(Warning::NotSanitized));
        }
        Ok(())
    }

    /// Like the plain one, with room for the sanitizers' own cost.
    fn runner<'p>(&self, program: &'p H::Program, outcome: &Outcome) -> Runner<'p, H>
    where
        'a: 'p,
    {
        let limits = self.plain.limits;
        let time = Duration::from_secs(1) + (20 * outcome.usage.time).min(3 * limits.time);
        let limits = Limits { time, memory: limits.memory * 2 + 256 * MEGABYTE, ..limits };
        Runner { program, limits, shares_time: false, ..self.plain }
    }

    /// The second run with junk rules out a busy moment.
    async fn needs_zeros(
        &self,
        failed: &Trial,
        junk: Runner<'_, H>,
        zeros: Runner<'_, H>,
    ) -> Result<bool> {
        let with_zeros = zeros.attempt(&failed.case).await?;
        Ok(with_zeros.passed()
            && !is_fault(&with_zeros, self.named_source)
            && is_fault(&junk.attempt(&failed.case).await?, self.named_source))
    }

    /// Adds what the sanitizers say of the failing case.
    async fn explain_failure(
        &self,
        junk: Runner<'_, H>,
        outcome: &mut Outcome,
    ) -> Result<Option<Suspicion>> {
        let Some(failure) = &outcome.failure else { return Ok(None) };
        let trial = junk.attempt(&failure.case).await?;
        let went_another_way = trial.verdict != failure.verdict
            || (trial.run.succeeded() && trial.run.output != failure.run.output);
        // On a large input, the sanitizers' own frames can overflow a stack that the program fits.
        let is_small =
            outcome.verdict == Verdict::Crash || junk.problem.plane(&failure.case) < 100_000;
        let found = findings(&trial, self.named_source);
        for finding in &found {
            match finding.kind {
                Kind::Overflow => outcome.blame(Cause::Overflow),
                Kind::Recursion
                    if matches!(outcome.verdict, Verdict::Crash | Verdict::TooMuchMemory)
                        && is_small =>
                {
                    outcome.blame(Cause::Recursion)
                }
                Kind::Overrun | Kind::Recursion | Kind::Other => {}
            }
        }
        let overrun = found.iter().find(|one| one.kind == Kind::Overrun);
        let first = overrun.or(found.first()).map(|one| one.complaint.clone());
        let is_unexplained = first.is_none() && outcome.causes.is_empty();
        outcome.complaint = match (first, outcome.complaint.take()) {
            // An abort has said why, and the sanitizer adds only where.
            (Some(found), Some(own)) if found.kind == ErrorKind::Aborted => {
                Some(Complaint { line: found.line, ..own })
            }
            (found, own) => found.or(own),
        };
        let luck = (is_unexplained && went_another_way).then_some(Suspicion::Luck);
        Ok(overrun.map(|_| Suspicion::Overrun).or(luck))
    }

    async fn report_unset(
        &self,
        zeros: Runner<'_, H>,
        fault: Fault,
        outcome: &mut Outcome,
    ) -> Result {
        outcome.blame(Cause::Uninitialised);
        if outcome.failure.is_none() {
            (outcome.verdict, outcome.passed) = (Verdict::Crash, fault.place);
            outcome.failure = Some(fault.trial);
        }
        let named_source = self.named_source;
        match zeros.sweep(self.cases, |trial| is_fault(trial, named_source)).await?.fault {
            Some(fault) => self.report_overrun(zeros, fault, outcome).await,
            None => Ok(()),
        }
    }

    /// Does nothing if the fault is of another kind.
    async fn report_overrun(
        &self,
        runner: Runner<'_, H>,
        fault: Fault,
        outcome: &mut Outcome,
    ) -> Result {
        let Fault { place, mut trial } = fault;
        let overruns = |trial: &Trial| overrun(trial, self.named_source).is_some();
        if overruns(&trial) && self.shrinks {
            trial = shrink(runner, trial, &self.cases[..place], &overruns).await?;
        }
        let Some(complaint) = overrun(&trial, self.named_source) else { return Ok(()) };
        if outcome.failure.is_some() {
            let input = runner.problem.input_text(&trial.case);
            outcome.blame(Cause::Overrun { elsewhere: Some((input, complaint)) });
        } else {
            outcome.blame(Cause::Overrun { elsewhere: None });
            (outcome.verdict, outcome.passed) = (Verdict::Crash, place);
            (outcome.complaint, outcome.failure) = (Some(complaint), Some(trial));
        }
        Ok(())
    }
}

fn is_fault(trial: &Trial, named_source: &NamedSource) -> bool {
    let found = findings(trial, named_source);
    // The sanitizers' own frames can overflow a stack that the real build fits.
    let is_deep = found.iter().any(|one| one.complaint.kind == ErrorKind::StackOverflow);
    found.iter().any(|one| one.kind == Kind::Overrun) || !(trial.passed() || is_deep)
}
