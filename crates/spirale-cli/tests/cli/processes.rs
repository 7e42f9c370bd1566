//! What `check` does with the processes that a program starts.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::Child;
use std::time::{Duration, Instant};

use rustix::process::{self, Pid, Signal};

use crate::check::check_in;
use crate::run::{BINARY, assert_says, names_in, spirale};

pub fn wait_until(is_so: impl Fn() -> bool) {
    let started = Instant::now();
    while !is_so() {
        assert!(started.elapsed() < Duration::from_secs(60), "it never happened");
        std::thread::sleep(Duration::from_millis(5));
    }
}

pub fn interrupt(mut child: Child) {
    // Waiting would close its input, and it might end of that first.
    let _open = child.stdin.take();
    process::kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    assert_eq!(child.wait().unwrap().signal(), Some(Signal::INT.as_raw()));
}

/// A program that starts `child`, writes its id to `list`, and goes on with `rest`.
fn parent_of(child: &str, list: &Path, rest: &str) -> String {
    format!("-- sh -c '{child} & echo $! >> \"{}\"; {rest}'", list.display())
}

fn assert_all_ended(list: &Path) {
    for id in fs::read_to_string(list).unwrap().lines() {
        wait_until(|| {
            process::test_kill_process(Pid::from_raw(id.parse().unwrap()).unwrap()).is_err()
        });
    }
}

#[test]
fn children_end_with_their_case() {
    let mut children = vec!["sleep 999"];
    children.extend(cfg!(target_os = "linux").then_some("setsid sleep 999"));
    for child in children {
        for (rest, verdict) in [("sleep 0.1; echo 1", "accepted"), ("wait", "too slow")] {
            let list = tempfile::NamedTempFile::new().unwrap();
            let program = parent_of(child, list.path(), rest);
            let limit = if rest == "wait" { 0.5 } else { 30.0 };
            let ran = check_in(
                tempfile::tempdir().unwrap(),
                &format!("1707 --input 1 --time {limit} {program}"),
            );
            assert_says(&ran.out, &[verdict]);
            assert_all_ended(list.path());
        }
    }
}

#[test]
fn ctrl_c_leaves_no_process_and_no_file() {
    let (temporary, list) = (tempfile::tempdir().unwrap(), tempfile::NamedTempFile::new().unwrap());
    let program = parent_of("sleep 999", list.path(), "wait");
    let child = spirale(&format!("check 1707 --time 100 {program}"))
        .env("TMPDIR", temporary.path())
        .spawn()
        .unwrap();
    wait_until(|| fs::read_to_string(&list).unwrap().ends_with('\n'));
    interrupt(child);
    assert_all_ended(list.path());
    assert_eq!(names_in(&temporary), [""; 0]);
}

#[test]
fn a_child_that_the_shell_handed_over_is_spared() {
    let script = "(sleep 1; echo alive) & exec \"$0\" check 1707 --input 1 --time 30 -- echo 1";
    let ran = crate::run::feed(std::process::Command::new("sh").args(["-c", script, BINARY]), "");
    assert_says(&ran.done(), &["alive"]);
}

#[test]
fn a_program_need_not_read_its_input() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("long.in"), format!("1\n99999\n{:?}", vec![1000; 99_999]))
        .unwrap();
    let ran = check_in(&folder, "leetcode-2326 --input long.in -- echo 1");
    assert_says(&ran.out, &["wrong answer"]);
}

#[test]
fn endless_debug_output_is_named_as_such() {
    let ran = check_in(tempfile::tempdir().unwrap(), "1707 --time 30 -- sh -c 'yes >&2'");
    assert_says(&ran.out, &["too much output", "debug output"]);
}

#[test]
fn a_time_near_the_limit_is_a_warning() {
    let ran = check_in(
        tempfile::tempdir().unwrap(),
        "1707 --input 1 --time 3 -- sh -c 'sleep 1.6; echo 1'",
    );
    assert_says(&ran.done(), &["accepted", "near the time limit"]);
}
