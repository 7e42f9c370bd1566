//! Runs C and C++ again under the address and undefined-behaviour sanitizers.

mod build;
mod finding;

use std::sync::OnceLock;

use super::causes::Cause;
use super::complaint::Listing;
use super::outcome::{Outcome, Warning};
use super::runner::{Runner, Trial};
use super::shrink::shrink;
use super::sweep::first_fault;
use super::{Exam, Verdict};
use crate::error::Result;
use crate::problems::Family;
pub use build::{SanitizedBuild, Unset};
use finding::{Kind, findings, overrun};

/// For a program that has already failed, these few of its passes show whether they were luck.
const LUCKY_CASES: usize = 6;

pub fn inspect(
    exam: &Exam,
    plain: &Runner,
    junk: &SanitizedBuild,
    build_zeros: impl FnOnce() -> Result<Option<SanitizedBuild>>,
    listing: &Listing,
    outcome: &mut Outcome,
) -> Result {
    let junk = junk.runner(plain, outcome.usage.time);
    let own_complaint = outcome.complaint.clone();
    let suspicion = explain_failure(&junk, listing, outcome)?;
    let most = if outcome.failure.is_some() { LUCKY_CASES } else { usize::MAX };
    let mut cases = exam.cases[..outcome.passed.min(most)].to_vec();
    let suspect = outcome.failure.iter().filter(|_| suspicion.is_some());
    cases.extend(suspect.map(|failure| (Family::Largest, failure.case.clone())));

    let harmless = OnceLock::new();
    let is_fault = |trial: &Trial| {
        let found = findings(trial, listing);
        if let Some(first) = found.first().filter(|_| trial.passed()) {
            harmless.get_or_init(|| first.complaint.clone());
        }
        // The sanitizers' own frames can overflow a stack that the real build fits.
        let is_deep = found.iter().any(|one| one.complaint.message == "stack-overflow");
        found.iter().any(|one| one.kind == Kind::Overrun) || !(trial.passed() || is_deep)
    };
    let Some((place, trial)) = first_fault(&junk, &cases, is_fault)? else {
        outcome.warnings.extend(harmless.into_inner().map(Warning::Undefined));
        return Ok(());
    };

    // Junk can itself lead a program out of an array, so it is ruled out first.
    let build = build_zeros()?;
    let zeros = build.as_ref().map(|build| build.runner(plain, outcome.usage.time));
    let is_clean = |trial: &Trial| trial.passed() && !is_fault(trial);
    match zeros {
        // The second run with junk rules out a busy moment.
        Some(zeros)
            if is_clean(&zeros.attempt(&trial.case)?) && is_fault(&junk.attempt(&trial.case)?) =>
        {
            outcome.blame(Cause::Uninitialised);
            outcome.complaint = own_complaint;
            if outcome.failure.is_none() {
                (outcome.verdict, outcome.passed, outcome.failure) =
                    (Verdict::Crash, place, Some(trial));
            }
            if let Some(fault) = first_fault(&zeros, &exam.cases, is_fault)? {
                report_overrun(exam, &zeros, fault, listing, outcome)?;
            }
        }
        _ if suspicion == Some(Suspicion::Overrun) => {
            outcome.blame(Cause::Overrun { elsewhere: None })
        }
        _ if overrun(&trial, listing).is_some() => {
            report_overrun(exam, &junk, (place, trial), listing, outcome)?
        }
        _ if outcome.failure.is_some() => {}
        _ => outcome.warnings.push(match findings(&trial, listing).into_iter().next() {
            Some(finding) => Warning::Undefined(finding.complaint),
            None => Warning::NotSanitized,
        }),
    }
    Ok(())
}

#[derive(PartialEq)]
enum Suspicion {
    Overrun,
    /// The sanitizers found nothing, and yet the case went another way under them.
    Luck,
}

/// Adds what the sanitizers say of the failing case, and returns what is left to confirm.
fn explain_failure(
    junk: &Runner,
    listing: &Listing,
    outcome: &mut Outcome,
) -> Result<Option<Suspicion>> {
    let Some(failure) = outcome.failure.take() else { return Ok(None) };
    let trial = junk.attempt(&failure.case)?;
    let found = findings(&trial, listing);
    for finding in &found {
        match finding.kind {
            Kind::Overflow => outcome.blame(Cause::Overflow),
            Kind::Recursion if failure.verdict == Verdict::Crash => outcome.blame(Cause::Recursion),
            Kind::Overrun | Kind::Recursion | Kind::Other => {}
        }
    }
    let went_another_way = trial.verdict != failure.verdict
        || (trial.run.succeeded() && trial.actual != failure.actual);
    let overrun = found.iter().find(|one| one.kind == Kind::Overrun);
    let first = overrun.or(found.first()).map(|one| one.complaint.clone());
    let is_unexplained = first.is_none() && outcome.causes.is_empty();
    outcome.complaint = match (first, outcome.complaint.take()) {
        // An abort has said why, and the sanitizer adds only where.
        (Some(mut found), Some(own)) if found.message == "ABRT" => {
            found.message = own.message;
            Some(found)
        }
        (found, own) => found.or(own),
    };
    outcome.failure = Some(failure);
    let luck = (is_unexplained && went_another_way).then_some(Suspicion::Luck);
    Ok(overrun.map(|_| Suspicion::Overrun).or(luck))
}

/// Does nothing if `trial` failed in another way.
fn report_overrun(
    exam: &Exam,
    runner: &Runner,
    (place, mut trial): (usize, Trial),
    listing: &Listing,
    outcome: &mut Outcome,
) -> Result {
    let overruns = |trial: &Trial| overrun(trial, listing).is_some();
    if overruns(&trial) && !exam.is_one_case {
        trial = shrink(runner, trial, &exam.cases[..place], &overruns)?;
    }
    let Some(complaint) = overrun(&trial, listing) else { return Ok(()) };
    if outcome.failure.is_some() {
        outcome.blame(Cause::Overrun {
            elsewhere: Some(((exam.problem.input)(&trial.case), complaint)),
        });
    } else {
        outcome.blame(Cause::Overrun { elsewhere: None });
        (outcome.verdict, outcome.passed) = (Verdict::Crash, place);
        (outcome.complaint, outcome.failure) = (Some(complaint), Some(trial));
    }
    Ok(())
}
