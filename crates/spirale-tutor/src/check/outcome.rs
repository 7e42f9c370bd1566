//! What a check found.

use std::time::Duration;

use super::causes::cause::Cause;
use super::complaint::Complaint;
use super::host::{Limits, Run};
use super::trial::Trial;
use super::verdict::Verdict;

pub struct Outcome {
    pub verdict: Verdict,
    pub limits: Limits,
    /// Whether a source confirms what the limits allow this language.
    pub is_allowance_confirmed: bool,
    pub passed: usize,
    pub usage: Usage,
    /// The smallest failing case.
    pub failure: Option<Trial>,
    pub complaint: Option<Complaint>,
    pub causes: Vec<Cause>,
    pub warnings: Vec<Warning>,
}

/// The most that any one case took.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub time: Duration,
    pub memory: u64,
}

pub enum Warning {
    NearTimeLimit,
    /// The sanitizers found something that changed no answer.
    Undefined(Complaint),
    NotSanitized,
}

impl Usage {
    pub fn add(&mut self, run: &Run) {
        *self = Self { time: self.time.max(run.time), memory: self.memory.max(run.memory) };
    }
}

impl Outcome {
    pub fn new(limits: Limits, is_allowance_confirmed: bool) -> Self {
        Self {
            verdict: Verdict::Accepted,
            limits,
            is_allowance_confirmed,
            passed: 0,
            usage: Usage::default(),
            failure: None,
            complaint: None,
            causes: Vec::new(),
            warnings: Vec::new(),
        }
    }

    pub fn blame(&mut self, cause: Cause) {
        if self.causes.iter().all(|known| known.id() != cause.id()) {
            self.causes.push(cause);
        }
    }
}
