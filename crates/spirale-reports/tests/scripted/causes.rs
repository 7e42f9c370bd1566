//! Shrinking and diagnosis.

use std::cell::Cell;
use std::time::Duration;

use spirale_judge::host::{Ending, Job, Run, Setting};
use spirale_judge::{Judge, Source, Verdict};
use spirale_problems::{Language, named};

use crate::host::{Scripted, numbers, printing, snail, text};

fn transposed(grid: &[Vec<i64>]) -> Vec<Vec<i64>> {
    (0..grid[0].len()).map(|col| grid.iter().map(|row| row[col]).collect()).collect()
}

#[derive(Debug, PartialEq)]
struct Found {
    verdict: Verdict,
    input: String,
    causes: Vec<&'static str>,
}

fn found(verdict: Verdict, input: &str, causes: &[&'static str]) -> Found {
    Found { verdict, input: input.into(), causes: causes.into() }
}

fn check_counting(id: &str, script: impl Fn(&Job) -> Run) -> (Found, usize) {
    let (problem, host) = (named(id).unwrap(), Scripted { script, runs: Cell::new(0) });
    let judge = Judge::new(&problem).unwrap();
    let outcome = pollster::block_on(judge.check_program(&host, &(), None)).unwrap();
    let input =
        outcome.failure.map(|failure| problem.input_text(&failure.case)).unwrap_or_default();
    let input = Vec::from_iter(input.split_whitespace()).join(" ");
    let causes = outcome.causes.iter().map(|cause| cause.id()).collect();
    (Found { verdict: outcome.verdict, input, causes }, host.runs.get())
}

fn check(id: &str, script: impl Fn(&Job) -> Run) -> Found {
    check_counting(id, script).0
}

/// The turns and the last cell of an inward grid, by peeling rings until a few are left to walk.
fn turns_and_end(rows: i64, cols: i64) -> String {
    let peeled = (rows.min(cols) - 1) / 2;
    let (turns, row, col) = match (rows - 2 * peeled, cols - 2 * peeled) {
        (1, width) => (0, 1, width),
        (height, 1) => (1, height, 1),
        (2, _) => (2, 2, 1),
        _ => (3, 2, 1),
    };
    format!("{}\n{} {}\n", 4 * peeled + turns, peeled + row, peeled + col)
}

#[test]
fn a_right_program_runs_each_case_once() {
    let right = |job: &Job| printing(text(&snail(numbers(job)[0], numbers(job)[0])));
    assert_eq!(check_counting("jungol-1707", right), (found(Verdict::Accepted, "", &[]), 100));
}

#[test]
fn a_failure_shrinks_to_where_it_begins() {
    let fails_from = |job: &Job| match numbers(job)[..] {
        [rows, cols] if rows >= 123_457 && cols >= 77 => printing("0\n1 1\n".into()),
        [rows, cols] => printing(turns_and_end(rows, cols)),
        _ => unreachable!(),
    };
    assert_eq!(check("boj-1959", fails_from), found(Verdict::WrongAnswer, "123457 77", &[]));
}

#[test]
fn a_batch_shrinks_to_the_queries_that_matter() {
    let trips_after_seven = |job: &Job| {
        let sizes = &numbers(job)[1..];
        let one = |(nth, &n): (usize, &i64)| {
            let n = if sizes[..nth].iter().any(|&earlier| earlier >= 7) { n + 1 } else { n };
            format!("#{}\n{}", nth + 1, text(&snail(n, n)))
        };
        printing(sizes.iter().enumerate().map(one).collect())
    };
    assert_eq!(check("swea-1954", trips_after_seven), found(Verdict::WrongAnswer, "2 7 1", &[]));
}

#[test]
fn shrinking_stops_when_the_programs_own_time_has_added_up() {
    let slow = |job: &Job| {
        let [rows, cols] = numbers(job)[..] else { unreachable!() };
        let output = if rows > 1_000_003 { "0\n".into() } else { turns_and_end(rows, cols) };
        Run { time: Duration::from_secs(1), ..printing(output) }
    };
    let (_, runs) = check_counting("boj-1959", slow);
    let (_, quick_runs) =
        check_counting("boj-1959", |job| Run { time: Duration::ZERO, ..slow(job) });
    assert!(runs + 20 < quick_runs, "{runs} runs against {quick_runs}");
}

#[test]
fn another_spiral_is_named_in_text_and_in_json() {
    let grid = |job: &Job| transposed(&snail(numbers(job)[0], numbers(job)[0]));
    let expected = found(Verdict::WrongAnswer, "2", &["transposed", "wrong-turn"]);
    assert_eq!(check("jungol-1707", |job| printing(text(&grid(job)))), expected);
    assert_eq!(
        check("leetcode-59", |job| printing(
            format!(" {:#?}", grid(job)).replace(",\n    ]", "]").replace(",\n]", "]")
        )),
        expected
    );
}

#[test]
fn a_word_among_the_numbers_shifts_no_column() {
    // Were the words dropped, what is left would be a transposed grid.
    let with_words = |job: &Job| {
        let n = numbers(job)[0];
        let grid = text(&transposed(&snail(n, n)));
        printing(if n == 1 { grid } else { grid.replace(' ', " x ") })
    };
    assert_eq!(check("jungol-1707", with_words), found(Verdict::WrongAnswer, "2", &[]));
}

#[test]
fn a_cause_that_fits_only_the_smallest_input_is_not_named() {
    let once = |job: &Job| {
        let n = numbers(job)[0];
        printing(text(&if n == 2 { transposed(&snail(n, n)) } else { snail(n, n) }))
    };
    assert_eq!(check("jungol-1707", once), found(Verdict::WrongAnswer, "2", &[]));
}

#[test]
fn a_wrapped_number_is_an_overflow() {
    let wraps = |job: &Job| {
        let right = turns_and_end(numbers(job)[0], numbers(job)[1]);
        let (turns, rest) = right.split_once('\n').unwrap();
        printing(format!("{}\n{rest}", turns.parse::<i64>().unwrap() as i32))
    };
    assert_eq!(check("boj-1959", wraps).causes, ["32-bit-overflow"]);
}

#[test]
fn a_program_that_reads_a_file_is_found_by_giving_it_one() {
    let script = |job: &Job| match &job.setting {
        Setting::InputInFile(name) if name == "in.txt" => {
            printing(text(&snail(numbers(job)[0], numbers(job)[0])))
        }
        _ => printing(String::new()),
    };
    let (problem, host) = (named("jungol-1707").unwrap(), Scripted { script, runs: Cell::new(0) });
    let source = Source::new(Language::with_extension("rs").unwrap(), "rs", b"read(\"in.txt\")");
    let outcome = pollster::block_on(Judge::new(&problem).unwrap().check_source(&host, &source));
    assert_eq!(outcome.unwrap().causes[0].id(), "reads-input-file");
}

#[test]
fn each_ending_has_its_verdict() {
    for (ending, verdict) in [
        (Ending::Exited(3), Verdict::Crash),
        (Ending::Killed("SIGSEGV".into()), Verdict::Crash),
        (Ending::OutOfTime, Verdict::TooSlow),
        (Ending::OutOfMemory, Verdict::TooMuchMemory),
        (Ending::OutOfOutput, Verdict::TooMuchOutput),
    ] {
        let ends = |job: &Job| Run {
            ending: ending.clone(),
            time: job.limits.time,
            ..printing("1\n".into())
        };
        assert_eq!(check("jungol-1707", ends), found(verdict, "1", &[]));
    }
}

fn right_snail(job: &Job) -> Run {
    printing(text(&snail(numbers(job)[0], numbers(job)[0])))
}

#[test]
fn a_warm_failure_counts_only_if_a_fresh_process_repeats_it() {
    let warm_runs = Cell::new(0);
    let fails_warm = |job: &Job| match job.setting {
        Setting::Warm => {
            warm_runs.set(warm_runs.get() + 1);
            Run { was_warm: true, ..printing(String::new()) }
        }
        _ => right_snail(job),
    };
    assert_eq!(check("jungol-1707", fails_warm).verdict, Verdict::Accepted);
    assert_eq!(warm_runs.get(), 2);
}

#[test]
fn a_slow_case_is_run_again_before_it_fails() {
    let is_first = Cell::new(true);
    let slow_once = |job: &Job| match numbers(job)[0] == 7 && is_first.replace(false) {
        true => Run { time: job.limits.time, ..Run::ended(Ending::OutOfTime) },
        false => right_snail(job),
    };
    assert_eq!(check_counting("jungol-1707", slow_once), (found(Verdict::Accepted, "", &[]), 101));
}

#[test]
fn a_program_that_never_got_its_time_gets_no_verdict() {
    let starved = |_: &Job| Run { delay: Duration::from_secs(60), ..Run::ended(Ending::OutOfTime) };
    let (problem, host) =
        (named("jungol-1707").unwrap(), Scripted { script: starved, runs: Cell::new(0) });
    let outcome = pollster::block_on(Judge::new(&problem).unwrap().check_program(&host, &(), None));
    assert!(outcome.err().unwrap().to_string().contains("too busy"));
}

#[test]
fn only_the_error_that_ended_a_program_can_be_a_lack_of_memory() {
    let traceback =
        |last: &str| format!("Traceback (most recent call last):\n  File \"main.py\"\n{last}\n");
    for (errors, verdict) in [
        (traceback("MemoryError"), Verdict::TooMuchMemory),
        (
            format!("MemoryError?\n{}", traceback("ZeroDivisionError: division by zero")),
            Verdict::Crash,
        ),
        (traceback("ValueError: not a MemoryError"), Verdict::Crash),
        ("caught std::bad_alloc once\n".into(), Verdict::Crash),
        (
            "terminate called after throwing an instance of 'std::bad_alloc'\n".into(),
            Verdict::TooMuchMemory,
        ),
        (
            "Exception in thread \"main\" java.lang.OutOfMemoryError: Java heap space\n".into(),
            Verdict::TooMuchMemory,
        ),
    ] {
        let fails = |_: &Job| Run { errors: errors.clone(), ..Run::ended(Ending::Exited(1)) };
        assert_eq!(check("jungol-1707", fails).verdict, verdict, "{errors}");
    }
}
