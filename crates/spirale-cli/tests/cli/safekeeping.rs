//! What `-o` and an interrupted check must not lose or leave behind.

use std::fs;
use std::os::unix::fs::{MetadataExt, chown};
use std::process::Command;

use crate::check::check_in;
use crate::run::{BINARY, feed, run_in, spirale};

#[cfg(target_os = "linux")]
use crate::run::{names_in, share_the_machine};

fn shell(folder: &tempfile::TempDir, script: &str) -> String {
    let mut command = Command::new("sh");
    command.args(["-c", script, BINARY]).current_dir(folder).env("LC_ALL", "C.UTF-8");
    feed(&mut command, "").done()
}

#[test]
fn a_report_replaces_neither_the_program_nor_the_input() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text, arguments) in [
        ("m.sh", "echo 1\n", "1707 -o m.sh -- sh m.sh"),
        ("i.in", "1\n", "1707 --input i.in -o ./i.in -- true"),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
        check_in(&folder, arguments).refused(&["would replace", name]);
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), text);
    }
}

#[test]
fn a_standard_stream_is_written_where_it_stands() {
    let folder = tempfile::tempdir().unwrap();
    let appends = "echo a >log; \"$0\" grid 1 -o /dev/stderr 2>>log; cat log";
    assert_eq!(shell(&folder, appends), "a\n1\n");
    let shares = "{ echo a; \"$0\" grid 1 -o /dev/stdout; echo b; } >log; cat log";
    assert_eq!(shell(&folder, shares), "a\n1\nb\n");
}

#[test]
fn a_replaced_file_keeps_its_owner() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.txt");
    fs::write(&path, "old").unwrap();
    // Only root can give it away.
    let _ = chown(&path, Some(4321), Some(4321));
    let owner = || fs::metadata(&path).map(|about| (about.uid(), about.gid())).unwrap();
    let before = owner();
    run_in(&folder, "grid 1 -o out.txt").done();
    assert_eq!(owner(), before);
}

#[test]
fn text_is_not_saved_under_the_name_of_another_format() {
    let folder = tempfile::tempdir().unwrap();
    for (command, name) in [
        ("grid 1", "a.XLSX"),
        ("window 0 0 0 0", "a.npy"),
        ("explain grid 2", "l.pdf"),
        ("solve 1707", "a.csv"),
    ] {
        let run = |more: &str| {
            feed(spirale(&format!("{command} -o {name} {more}")).current_dir(&folder), "1")
        };
        run("").refused(&[name, "--format"]);
        assert!(!folder.path().join(name).exists());
        run("--format text").done();
    }
    run_in(&folder, "grid 1 -o a.answer").done();
}

#[test]
#[cfg(target_os = "linux")]
fn a_hang_up_ends_the_program_and_leaves_no_folder() {
    let (folder, _turn) = (tempfile::tempdir().unwrap(), share_the_machine());
    let program = "mkdir -p a/b; chmod 500 a; echo $$ >$0/id; kill -HUP $PPID; exec sleep 60";
    let script = format!(
        "mkdir tmp; TMPDIR=$PWD/tmp env --default-signal=HUP \"$0\" check 1707 -o tmp/report \
         -- sh -c '{program}' $PWD 2>/dev/null; kill -0 $(cat id) 2>/dev/null || echo ended"
    );
    assert_eq!(shell(&folder, &script), "ended\n");
    assert_eq!(names_in(folder.path().join("tmp")), [""; 0]);
}
