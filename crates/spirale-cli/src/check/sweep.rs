//! Goes through the cases on all cores, and stops at the first that fails.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::thread;

use super::runner::{Runner, Trial};
use crate::error::Result;
use crate::output::Progress;
use crate::problems::{Case, Family};

/// The earliest case that `is_fault` picks, and its place. Every case before it has been run.
pub fn first_fault(
    runner: &Runner,
    cases: &[(Family, Case)],
    is_fault: impl Fn(&Trial) -> bool + Sync,
) -> Result<Option<(usize, Trial)>> {
    let progress = Progress::new(cases.len() as u128, true);
    let (earliest, faults) = (AtomicUsize::new(usize::MAX), Mutex::new(Vec::new()));
    let work = |next: &AtomicUsize, end: usize| loop {
        let nth = next.fetch_add(1, Relaxed);
        let is_too_late = || nth > earliest.load(Relaxed);
        if nth >= end || is_too_late() {
            return;
        }
        let trial = runner.attempt_unless(&cases[nth].1, &is_too_late);
        if !is_too_late() && trial.as_ref().map_or(true, &is_fault) {
            earliest.fetch_min(nth, Relaxed);
            faults.lock().unwrap_or_else(PoisonError::into_inner).push((nth, trial));
        }
        progress.set(nth as u128);
    };

    let timed = cases.partition_point(|(family, _)| *family != Family::Largest);
    // The first runs alone too, so that a program which eats memory does it once, not on every core.
    let first = timed.min(1);
    work(&AtomicUsize::new(0), first);
    let next = AtomicUsize::new(first);
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| work(&next, timed));
        }
    });
    work(&AtomicUsize::new(timed), cases.len());

    let faults = faults.into_inner().unwrap_or_else(PoisonError::into_inner);
    let first = faults.into_iter().min_by_key(|(nth, _)| *nth);
    first.map(|(nth, trial)| Ok((nth, trial?))).transpose()
}
