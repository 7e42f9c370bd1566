//! Each problem reads its own cases back, and accepts what it answers to them.

use std::cell::Cell;

use pollster::block_on;
use spirale_judge::host::Job;
use spirale_judge::{Judge, Verdict};
use spirale_problems::{Filter, course};

use crate::host::{Scripted, solving};

#[test]
fn our_own_answers_are_accepted() {
    let chapters = course(&Filter { judge: None, words: &[] }).unwrap();
    for problem in chapters.iter().flat_map(|chapter| &chapter.exercises).flatten() {
        let host = Scripted { script: |job: &Job| solving(problem, job), runs: Cell::new(0) };
        let judge = Judge::new(problem).unwrap();
        let outcome = block_on(judge.check_program(&host, &(), None)).unwrap();
        assert!(outcome.verdict == Verdict::Accepted, "{}", problem.id);
        assert!(host.runs.get() >= judge.cases.len(), "{}", problem.id);
    }
}
