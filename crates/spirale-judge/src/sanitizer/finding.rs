//! Reads the sanitizers' reports.

use spirale_text::lang::Phrase;

use crate::complaint::{Complaint, NamedSource};
use crate::trial::Trial;

const STARTS: [&str; 2] = ["runtime error: ", "ERROR: AddressSanitizer: "];
const OVERRUNS: [&str; 4] =
    ["out of bounds", "buffer-overflow", "buffer-underflow", "insufficient space"];
/// A large local array also overflows the stack, but with only a few calls on it.
const DEEP: usize = 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Overrun,
    Overflow,
    Recursion,
    /// Such as a division by zero, or a missing `return`.
    Other,
}

pub struct Finding {
    pub kind: Kind,
    pub complaint: Complaint,
}

/// In order. A sanitizer that fails to start names no line of the source, and is no finding.
pub fn findings(trial: &Trial, named_source: &NamedSource) -> Vec<Finding> {
    let errors = &trial.run.errors;
    let read = |(at, start): (usize, &str)| {
        let report = &errors[errors[..at].rfind('\n').unwrap_or(0)..];
        let headline = errors[at + start.len()..].lines().next()?;
        let message = headline.split(" on address").next()?.split(" on unknown").next()?;
        let place = named_source.places(report, ":").next();
        let kind = match message {
            _ if OVERRUNS.iter().any(|sign| message.contains(sign)) => Kind::Overrun,
            _ if place.is_none() => return None,
            _ if message.starts_with("signed integer overflow") && message.ends_with("'int'") => {
                Kind::Overflow
            }
            "stack-overflow" if named_source.places(report, ":").count() > DEEP => Kind::Recursion,
            _ => Kind::Other,
        };
        let line = place.map(|number| named_source.line(number));
        Some(Finding { kind, complaint: Complaint::new(Phrase::of(message), line) })
    };
    STARTS.into_iter().flat_map(|start| errors.match_indices(start)).filter_map(read).collect()
}

pub fn overrun(trial: &Trial, named_source: &NamedSource) -> Option<Complaint> {
    let found = findings(trial, named_source).into_iter().find(|one| one.kind == Kind::Overrun);
    found.map(|one| one.complaint)
}
