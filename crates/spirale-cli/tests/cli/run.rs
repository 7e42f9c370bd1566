//! Runs the binary.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::{Mutex, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

pub const BINARY: &str = env!("CARGO_BIN_EXE_spirale");

#[derive(Debug)]
pub struct Ran {
    pub status: Option<i32>,
    pub out: String,
    pub errors: String,
}

/// Takes its arguments as a shell would split them.
pub fn spirale(arguments: &str) -> Command {
    let mut command = Command::new(BINARY);
    command.args(shlex::split(arguments).unwrap()).env("LC_ALL", "C.UTF-8");
    command
        .env_remove("LANGUAGE")
        .env_remove("NO_COLOR")
        .env_remove("CLICOLOR_FORCE")
        .env_remove("CLICOLOR");
    command
}

pub fn feed(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
    let streams = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = streams.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    let output = std::thread::scope(|scope| {
        // A refusal may come before all the input has been read.
        scope.spawn(move || stdin.write_all(input).is_ok());
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { status: output.status.code(), out: text(output.stdout), errors: text(output.stderr) }
}

pub fn run_in(folder: impl AsRef<Path>, arguments: &str) -> Ran {
    feed(spirale(arguments).current_dir(folder), "")
}

#[track_caller]
pub fn answer(arguments: &str, input: impl AsRef<[u8]>) -> String {
    feed(&mut spirale(arguments), input).done()
}

#[track_caller]
pub fn output(arguments: &str) -> String {
    answer(arguments, "")
}

impl Ran {
    #[track_caller]
    pub fn done(self) -> String {
        assert_eq!(self.status, Some(0), "{self:?}");
        self.out
    }

    #[track_caller]
    pub fn refused(&self, words: &[&str]) {
        assert_eq!(self.status, Some(2), "{self:?}");
        assert_eq!(self.errors.matches("error:").count(), 1, "{self:?}");
        assert_says(&self.errors, words);
    }
}

#[track_caller]
pub fn assert_says(text: &str, words: &[&str]) {
    let unwrapped = text.split_whitespace().collect::<Vec<_>>().join(" ");
    for word in words {
        assert!(unwrapped.contains(word), "no {word:?} in:\n{text}");
    }
}

#[track_caller]
pub fn assert_fits_screen(text: &str, lines: usize) {
    let widest = text.lines().map(unicode_width::UnicodeWidthStr::width).max().unwrap();
    assert!(widest <= 80 && text.lines().count() <= lines, "too large:\n{text}");
}

pub fn names_in(folder: impl AsRef<Path>) -> Vec<String> {
    let entries = std::fs::read_dir(folder).unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

/// The same text as Windows saves it, in each byte order.
pub fn utf16(text: &str) -> [Vec<u8>; 2] {
    let units = || "\u{feff}".encode_utf16().chain(text.encode_utf16());
    [units().flat_map(u16::to_le_bytes).collect(), units().flat_map(u16::to_be_bytes).collect()]
}

static MACHINE: RwLock<()> = RwLock::new(());

/// A check counts the processor's time, so several can run at once.
pub fn share_the_machine() -> RwLockReadGuard<'static, ()> {
    MACHINE.read().unwrap_or_else(PoisonError::into_inner)
}

/// The search for a fix ends by the clock, so a test of how far it gets must run alone.
pub fn take_the_machine() -> RwLockWriteGuard<'static, ()> {
    MACHINE.write().unwrap_or_else(PoisonError::into_inner)
}

/// Whether a file's language is installed. If not, says so where `cargo test` cannot hide it.
pub fn can_build(file: &str) -> bool {
    static TOLD: Mutex<Vec<&str>> = Mutex::new(Vec::new());
    let (language, tools): (_, &[&str]) = match file.rsplit('.').next().unwrap() {
        "c" => ("C", &["gcc", "clang"]),
        "cc" | "cpp" => ("C++", &["g++", "clang++"]),
        "py" => ("Python", &["python3", "python"]),
        "java" => ("Java", &["javac"]),
        "js" => ("JavaScript", &["node"]),
        "ts" => ("TypeScript", &["tsc"]),
        "kt" => ("Kotlin", &["kotlinc"]),
        "go" => ("Go", &["go"]),
        "cs" => ("C#", &["dotnet"]),
        "pypy" => ("PyPy", &["pypy3"]),
        _ => return true,
    };
    let ask = match language {
        "Go" => "version",
        "Kotlin" => "-help",
        _ => "--version",
    };
    let works = |tool| {
        let mut asking = Command::new(tool);
        asking.arg(ask).env("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1");
        asking.output().is_ok_and(|ran| ran.status.success())
    };
    if tools.iter().any(works) {
        return true;
    }
    assert!(std::env::var_os("SPIRALE_SKIP_NOTHING").is_none(), "{language} is not installed");
    let mut told = TOLD.lock().unwrap();
    if !told.contains(&language) {
        told.push(language);
        let line = format!("skipped {language}: no {} on the PATH\n", tools[0]);
        std::io::stderr().write_all(line.as_bytes()).unwrap();
    }
    false
}
