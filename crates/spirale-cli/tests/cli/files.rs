//! `-o`.

use std::fs;

use crate::run::{names_in, run_in};

#[test]
fn the_extension_picks_the_format_unless_an_option_does() {
    let folder = tempfile::tempdir().unwrap();
    for (options, name, expected) in [
        ("", "a.csv", "1,2\n4,3\n"),
        ("", "a.TSV", "1\t2\n4\t3\n"),
        ("", "a.json", "[[1,2],\n [4,3]]\n"),
        ("", "한 글.txt", "1 2\n4 3\n"),
        ("--format plain", "a.csv", "1 2\n4 3\n"),
    ] {
        assert_eq!(run_in(&folder, &format!("grid 2 {options} -o '{name}'")).done(), "");
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), expected);
    }
    assert_eq!(names_in(&folder).len(), 4);
}

#[test]
fn bad_input_halfway_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("old"), "old").unwrap();
    let queries = "1\n".repeat(200_000) + "x\n";
    crate::run::feed(crate::run::spirale("find -o old").current_dir(&folder), queries)
        .refused(&["line 200001"]);
    assert_untouched(&folder);
}

fn assert_untouched(folder: &tempfile::TempDir) {
    assert_eq!(names_in(folder), ["old"]);
    assert_eq!(fs::read_to_string(folder.path().join("old")).unwrap(), "old");
}

#[cfg(unix)]
#[test]
fn a_full_disk_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("old"), "old").unwrap();
    let mut limited = std::process::Command::new("sh");
    limited.args(["-c", "ulimit -f 100; exec \"$0\" grid 1000 -o old", crate::run::BINARY]);
    crate::run::feed(limited.current_dir(&folder), "").refused(&["free some space"]);
    assert_untouched(&folder);
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_the_old_file() {
    use crate::processes::{interrupt, wait_until};

    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("old"), "old").unwrap();
    let mut waiting = crate::run::spirale("find -o old");
    let child = waiting.current_dir(&folder).stdin(std::process::Stdio::piped()).spawn().unwrap();
    wait_until(|| names_in(&folder).len() == 2);
    interrupt(child);
    assert_untouched(&folder);
}
