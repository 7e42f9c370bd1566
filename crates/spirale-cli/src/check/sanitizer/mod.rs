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
    let depends_on_luck = explain_failure(&junk, listing, outcome)?;
    let passed = &exam.cases[..outcome.passed];
    let mut cases = passed
        [..if outcome.failure.is_some() { LUCKY_CASES.min(passed.len()) } else { passed.len() }]
        .to_vec();
    cases.extend(
        outcome
            .failure
            .iter()
            .filter(|_| depends_on_luck)
            .map(|one| (Family::Largest, one.case.clone())),
    );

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
    if overrun(&trial, listing).is_some() {
        return report_overrun(exam, &junk, (place, trial), listing, outcome);
    }

    let build = build_zeros()?;
    let zeros = build.as_ref().map(|build| build.runner(plain, outcome.usage.time));
    match zeros {
        // The second run with junk rules out a busy moment.
        Some(zeros)
            if zeros.attempt(&trial.case)?.passed() && !junk.attempt(&trial.case)?.passed() =>
        {
            outcome.blame(Cause::Uninitialised);
            if outcome.failure.is_none() {
                (outcome.verdict, outcome.passed, outcome.failure) =
                    (Verdict::Crash, place, Some(trial));
            }
            if let Some(fault) = first_fault(&zeros, &exam.cases, is_fault)? {
                report_overrun(exam, &zeros, fault, listing, outcome)?;
            }
        }
        _ if outcome.failure.is_some() => {}
        _ => outcome.warnings.push(match findings(&trial, listing).into_iter().next() {
            Some(finding) => Warning::Undefined(finding.complaint),
            None => Warning::NotSanitized,
        }),
    }
    Ok(())
}

/// Adds what the sanitizers say of the failing case. Returns whether they found nothing there and
/// yet it went another way.
fn explain_failure(junk: &Runner, listing: &Listing, outcome: &mut Outcome) -> Result<bool> {
    let Some(failure) = outcome.failure.take() else { return Ok(false) };
    let trial = junk.attempt(&failure.case)?;
    let found = findings(&trial, listing);
    for finding in &found {
        match finding.kind {
            Kind::Overrun => outcome.blame(Cause::Overrun { elsewhere: None }),
            Kind::Overflow => outcome.blame(Cause::Overflow),
            Kind::Recursion if failure.verdict == Verdict::Crash => outcome.blame(Cause::Recursion),
            Kind::Recursion | Kind::Other => {}
        }
    }
    let went_another_way = trial.verdict != failure.verdict
        || (trial.run.succeeded() && trial.actual != failure.actual);
    let first = overrun(&trial, listing).or(found.into_iter().next().map(|one| one.complaint));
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
    Ok(is_unexplained && went_another_way)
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
