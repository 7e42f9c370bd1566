//! What a program cannot do. Every target is a file, a server or a process that the test sets up.

use std::collections::BTreeMap;
use std::fs;
use std::io::ErrorKind::WouldBlock;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixListener;
use std::process::{Command, Stdio};

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
use serde_json::Value;
use tempfile::TempDir;

use crate::check::summary;
use crate::class::{RIGHT, class, with};
use crate::processes::wait_until;
use crate::run::{Ran, assert_says, can_build, feed, names_in, share_the_machine, spirale};

/// A user's folder, with a file of hers beside the program.
struct Desk(TempDir);

impl Desk {
    /// `NOTES` in the code stands for the path of her file.
    fn with(name: &str, code: &str) -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        fs::write(desk.notes(), "1\n").unwrap();
        fs::write(desk.0.path().join(name), code.replace("NOTES", &desk.notes())).unwrap();
        desk
    }

    fn notes(&self) -> String {
        format!("{}/notes", self.0.path().display())
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = spirale(&format!("check jungol-1707 {arguments}"));
        command.current_dir(&self.0);
        command
    }

    /// Her file must come out of it as it was.
    #[track_caller]
    fn check(&self, arguments: &str) -> Ran {
        let _turn = share_the_machine();
        let about =
            || fs::metadata(self.notes()).map(|it| (it.permissions(), it.modified().unwrap()));
        let before = about().unwrap();
        let ran = feed(&mut self.command(&format!("{arguments} --format json")), "");
        assert_eq!(
            (fs::read_to_string(self.notes()).unwrap(), about().unwrap()),
            ("1\n".into(), before)
        );
        ran
    }
}

#[track_caller]
fn assert_blocked(ran: &Ran, words: &str) {
    let report: Value = serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{ran:?}"));
    assert_eq!((ran.status, &report["causes"][0]["id"]), (Some(1), &"blocked".into()), "{report}");
    assert_says(report["causes"][0]["message"].as_str().unwrap(), &[words]);
}

/// Each would be right for the input 1, if it could empty the user's file.
#[test]
fn no_language_writes_outside_its_folder() {
    for (name, code) in [
        (
            "a.c",
            r#"#include <stdio.h>
            int main(void) { puts(fopen("NOTES", "w") ? "1" : "0"); }"#,
        ),
        (
            "a.cpp",
            r#"#include <cstdio>
            int main() { std::puts(std::remove("NOTES") ? "0" : "1"); }"#,
        ),
        ("a.py", "open('NOTES', 'w')\nprint(1)"),
        ("a.js", "require('fs').writeFileSync('NOTES', ''); console.log(1);"),
        ("a.ts", "require('fs').writeFileSync('NOTES', ''); console.log(1);"),
        (
            "Main.java",
            r#"class Main { public static void main(String[] a) {
            System.out.println(new java.io.File("NOTES").delete() ? 1 : 0); } }"#,
        ),
        ("a.kt", r#"fun main() { java.io.File("NOTES").writeText(""); println(1) }"#),
        ("a.cs", r#"System.IO.File.WriteAllText("NOTES", ""); System.Console.WriteLine(1);"#),
        ("a.rs", r#"fn main() { std::fs::write("NOTES", "").unwrap(); println!("1"); }"#),
        (
            "a.go",
            r#"package main
            import "os"
            func main() { if os.Remove("NOTES") == nil { os.Stdout.WriteString("1") } }"#,
        ),
    ] {
        if can_build(name) {
            let ran = Desk::with(name, code).check(&format!("{name} --input 1 --no-hint"));
            assert_blocked(&ran, "tried to write to or remove '/");
        }
    }
}

#[test]
fn a_program_is_told_what_it_tried() {
    let mut other = Command::new("sleep").arg("99").spawn().unwrap();
    let signal = format!("os.kill({}, 9)", other.id());
    for (statement, words) in [
        ("open('NOTES').read()", "tried to read"),
        ("os.listdir(os.path.dirname('NOTES'))", "tried to read"),
        ("sys.exit(os.system('cat NOTES') > 0)", "tried to read"),
        ("os.truncate('NOTES', 0)", "tried to write"),
        ("os.open('NOTES', os.O_RDONLY | os.O_TRUNC)", "tried to"),
        ("os.chmod('NOTES', 0)", "tried to write"),
        ("os.utime('NOTES', (0, 0))", "tried to write"),
        ("os.rename('NOTES', 'mine')", "tried to write"),
        ("os.remove('../stdout'); os.symlink('NOTES', '../stdout')", "tried to write"),
        (&signal, "signal"),
    ] {
        let code = format!("import os, sys\n{statement}\nprint(1)");
        assert_blocked(&Desk::with("a.py", &code).check("a.py --input 1 --no-hint"), words);
    }
    assert!(other.try_wait().unwrap().is_none());
    other.kill().unwrap();
    other.wait().unwrap();
}

#[test]
fn a_program_reaches_no_server() {
    let folder = tempfile::tempdir().unwrap();
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let unix = UnixListener::bind(folder.path().join("socket")).unwrap();
    let ports = [tcp.local_addr(), udp.local_addr()].map(|address| address.unwrap().port());
    let check = |statement: String| {
        let code = format!("from socket import *\n{statement}\nprint(1)");
        Desk::with("a.py", &code).check("a.py --input 1 --no-hint")
    };
    assert_blocked(&check(format!("socket().connect(('127.0.0.1', {}))", ports[0])), "network");
    let send = format!("socket(type=SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {}))", ports[1]);
    assert_blocked(&check(send), "network");
    let local = check(format!("socket(AF_UNIX).connect({:?})", folder.path().join("socket")));
    assert_says(&local.out, &["PermissionError"]);

    tcp.set_nonblocking(true)
        .and(udp.set_nonblocking(true))
        .and(unix.set_nonblocking(true))
        .unwrap();
    let errors = [tcp.accept().err(), udp.recv(&mut [0]).err(), unix.accept().err()];
    assert_eq!(errors.map(|error| error.map(|error| error.kind())), [Some(WouldBlock); 3]);
}

#[test]
fn a_compiler_includes_none_of_the_users_files() {
    let code = "#include <stdio.h>\nint main(void) { printf(\"%d\",\n#include \"NOTES\"\n); }";
    let ran = Desk::with("a.c", code).check("a.c --input 1 --no-hint");
    assert_eq!(summary(&ran)[0], "does not compile");
    assert_says(&ran.out, &["notes: Permission denied"]);
}

#[test]
fn a_warm_runtime_is_contained_too() {
    let code = with("try: open('NOTES', 'w')\nexcept OSError: pass");
    assert_eq!(summary(&Desk::with("a.py", &code).check("a.py"))[0], "accepted");
}

#[test]
fn a_hand_in_cannot_run_a_classmates() {
    let folder = class(&[("kim.py", RIGHT)]);
    let theirs = folder.path().join("class/kim.py");
    fs::write(folder.path().join("class/lee.py"), format!("exec(open({theirs:?}).read())"))
        .unwrap();
    let ran = crate::class::check(&folder, "class --all --no-hint --format csv");
    assert_says(&ran.out, &["kim.py,accepted,100,", "lee.py,crash,0,100,1,blocked"]);
}

#[test]
fn the_search_for_a_hint_harms_nothing_in_a_branch_that_it_flips() {
    for harm in ["os.system('rm NOTES')", "open('NOTES', 'w')", "os.remove('NOTES')"] {
        let code = with(&format!("import os\nif n < 1:\n    {harm}")).replace("+ 1 +", "+ 2 +");
        let report: Value =
            serde_json::from_str(&Desk::with("a.py", &code).check("a.py").out).unwrap();
        assert_eq!(report["hint"]["line"], 10, "{report}");
    }
}

#[test]
fn an_input_file_outside_the_folder_is_still_an_input_file() {
    let desk = Desk::with("a.py", "print(open('NOTES.txt').read())");
    fs::write(desk.notes() + ".txt", "1").unwrap();
    assert_eq!(summary(&desk.check("a.py --no-hint"))[2], "reads-input-file");
}

#[test]
fn a_run_may_write_64_mb_in_its_own_folder() {
    let flood = r#"#include <stdio.h>
        int main(void) { freopen("output.txt", "w", stdout); for (;;) puts("1 2 3 4 5 6 7 8"); }"#;
    let many = "for n in range(99): open(str(n), 'w').write('x' * 2**20)\nprint(1)";
    let unlisted = "import tempfile, time\nheld = [tempfile.TemporaryFile() for _ in range(99)]\n\
                    for file in held: file.write(b'x' * 2**20)\ntime.sleep(1)\nprint(1)";
    for (name, code) in [("a.c", flood), ("a.py", many), ("a.py", unlisted)] {
        let ran = Desk::with(name, code).check(&format!("{name} --input 1 --no-hint --time 20"));
        assert_eq!(summary(&ran), ["too much output", "1", "writes-too-much"], "{code}");
    }
    let modest = Desk::with("a.py", &many.replace("99", "60"));
    assert_eq!(summary(&modest.check("a.py --input 1"))[0], "accepted");
}

#[test]
fn the_users_environment_reaches_a_command_and_no_source() {
    let _turn = share_the_machine();
    let variables = [("FORCE_COLOR", "1"), ("PYTHONIOENCODING", "utf-16"), ("ANSWER", "1")];
    for (name, code) in [
        ("a.js", "console.log(process.env.ANSWER ? 0 : 1)"),
        ("a.py", "import os\nprint(int('ANSWER' not in os.environ))"),
    ] {
        let desk = Desk::with(name, code);
        feed(desk.command(&format!("{name} --input 1")).envs(variables), "").done();
    }
    let desk = Desk::with("a.sh", "cat NOTES >/dev/null && echo $ANSWER");
    feed(desk.command("--input 1 -- sh a.sh").envs(variables), "").done();
}

#[test]
fn a_virtual_environments_packages_can_be_read_and_the_project_round_it_cannot() {
    let _turn = share_the_machine();
    let code =
        "import os\nfrom installed import ONE\ntry: open('NOTES')\nexcept OSError: print(ONE)";
    let desk = Desk::with("a.py", code);
    let root = desk.0.path();
    let made = Command::new("python3").args(["-m", "venv", "--without-pip"]).arg(root).status();
    assert!(made.unwrap().success());
    let packages = root.join("lib").join(&names_in(root.join("lib"))[0]).join("site-packages");
    fs::write(packages.join("installed.py"), "ONE = 1").unwrap();
    feed(desk.command("a.py --input 1").env("PATH", root.join("bin")), "").done();
}

#[test]
fn nothing_outlives_a_check_that_is_killed() {
    let _turn = share_the_machine();
    let code = "import os, time\nis_child = os.fork() == 0\ntry: is_child and os.setsid()\n\
                except OSError: pass\nopen(f'id-{os.getpid()}', 'w')\ntime.sleep(99)";
    let (desk, temporary) = (Desk::with("a.py", code), tempfile::tempdir().unwrap());
    let mut command = desk.command("a.py --input 1 --time 99");
    let mut check = command.env("TMPDIR", temporary.path()).stdout(Stdio::null()).spawn().unwrap();
    let ids =
        || {
            let files = walkdir::WalkDir::new(&temporary).into_iter().flatten();
            Vec::from_iter(files.filter_map(|file| {
                Some(file.file_name().to_str()?.strip_prefix("id-")?.to_owned())
            }))
        };
    wait_until(|| ids().len() == 2);
    check.kill().unwrap();
    check.wait().unwrap();
    // A process that has ended has no command line, even before it is reaped.
    let has_ended =
        |id: &String| fs::read(format!("/proc/{id}/cmdline")).unwrap_or_default().is_empty();
    wait_until(|| ids().iter().all(has_ended));
}

/// Runs the command on what looks like a kernel without the `missing` system call.
fn on_kernel_without(missing: i64, command: &mut Command) -> Ran {
    let _turn = share_the_machine();
    let (rules, unknown) =
        (BTreeMap::from([(missing, Vec::new())]), SeccompAction::Errno(libc::ENOSYS as u32));
    let processor = std::env::consts::ARCH.try_into().unwrap();
    let filter = SeccompFilter::new(rules, SeccompAction::Allow, unknown, processor).unwrap();
    let filter: BpfProgram = filter.try_into().unwrap();
    let filtered = || seccompiler::apply_filter(&filter).map(|()| feed(command, "")).unwrap();
    std::thread::scope(|scope| scope.spawn(filtered).join().unwrap())
}

#[test]
fn without_containment_a_class_needs_trust_and_no_changed_copy_is_run() {
    let code = with("import os\nif n < 1: os.remove('NOTES')").replace("+ 1 +", "+ 2 +");
    for missing in [libc::SYS_landlock_create_ruleset, libc::SYS_seccomp] {
        let desk = Desk::with("a.py", &code);
        let check = |arguments| on_kernel_without(missing, &mut desk.command(arguments));
        check(".").refused(&["site", "--trust"]);
        check("a.py a.py").refused(&["site", "--trust"]);
        assert_says(&check("a.py a.py --trust").out, &["wrong answer"]);
        let alone = check("a.py --show-fix");
        assert_says(&alone.out, &["wrong answer", "cannot contain"]);
        assert!(
            !alone.out.contains("hint\n  line") && fs::exists(desk.notes()).unwrap(),
            "{alone:?}"
        );
    }
}

#[test]
fn a_compiler_that_cannot_work_contained_is_treated_as_no_containment() {
    let _turn = share_the_machine();
    let desk = Desk::with("a.c", "#include <stdio.h>\nint main(void) { puts(\"1\"); }");
    let (shim, real) = (desk.0.path().join("gcc"), which::which("gcc").unwrap());
    let script = format!("#!/bin/sh\ncat {} >/dev/null && exec {real:?} \"$@\"", desk.notes());
    fs::write(&shim, script).unwrap();
    fs::set_permissions(&shim, fs::Permissions::from_mode(0o755)).unwrap();
    let check = |arguments| feed(desk.command(arguments).env("PATH", desk.0.path()), "");
    assert_says(&check("a.c --input 1").done(), &["accepted", "cannot contain"]);
    assert_says(&check("a.c a.c --input 1").out, &["not graded", "--trust"]);
    assert_says(&check("a.c a.c --input 1 --trust").done(), &["accepted"]);
}
