//! Grades many sources, several at a time. One that cannot be graded does not stop the others.

use std::panic::resume_unwind;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use spirale_tutor::check::Grade;
use spirale_tutor::error::{Error, Result};

use super::examiner::Examiner;
use super::folder::Entry;
use super::pages::Pages;
use super::submission::Submission;
use crate::locale::lang;
use crate::output::Waiting;

/// Each runs its cases on all cores already. More would only multiply the memory at stake.
const MOST_AT_A_TIME: usize = 4;
/// A main thread's, so that a deeply nested source fares as it does when checked alone.
const STACK: usize = 8 << 20;

/// In the order of `entries`.
pub fn grade_all(
    examiner: &Examiner,
    entries: &[Entry],
    pages: Option<&Pages>,
) -> Result<Vec<Grade>> {
    let (next, waiting) = (AtomicUsize::new(0), Waiting::for_files(entries.len()));
    let work = || {
        let mut grades = Vec::new();
        loop {
            let nth = next.fetch_add(1, Relaxed);
            let Some(entry) = entries.get(nth) else { return grades };
            let graded = grade(examiner, entry, nth, pages);
            if graded.is_err() {
                next.store(entries.len(), Relaxed);
            }
            grades.push((nth, graded));
            waiting.advance();
        }
    };
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let mut grades: Vec<(usize, Result<Grade>)> = thread::scope(|scope| {
        let workers = Vec::from_iter(
            (0..cores.min(MOST_AT_A_TIME))
                .map(|_| thread::Builder::new().stack_size(STACK).spawn_scoped(scope, work)),
        );
        let finished = workers
            .into_iter()
            .map(|worker| Ok(worker?.join().unwrap_or_else(|panic| resume_unwind(panic))));
        finished.collect::<Result<Vec<_>>>()
    })?
    .into_iter()
    .flatten()
    .collect();
    grades.sort_by_key(|(nth, _)| *nth);
    grades.into_iter().map(|(_, grade)| grade).collect()
}

/// Fails only if its page cannot be written.
fn grade(examiner: &Examiner, entry: &Entry, nth: usize, pages: Option<&Pages>) -> Result<Grade> {
    let Examiner { exam, machine, .. } = examiner;
    let withheld =
        |why: &Error| Ok(Grade::withheld(exam, entry.path.to_string_lossy().into(), why, lang()));
    if let Some(why) = &entry.refusal {
        return withheld(why);
    }
    let report = Submission::source(&entry.path, exam, machine)
        .and_then(|submission| examiner.report(&submission, &mut |_, _| Ok(())));
    match report {
        Ok(report) => {
            let page = pages.map(|pages| pages.write(nth, report.html())).transpose()?;
            Ok(Grade { page, ..Grade::of(&report) })
        }
        Err(why) => withheld(&why),
    }
}
