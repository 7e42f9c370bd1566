//! The learners' languages. A new one is one file beside this one, named in the list.

mod c;
mod java;
mod javascript;
mod python;
mod rust;

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::causes::Cause;
use super::process::{Launch, Limits, MEGABYTE};
use crate::error::{Result, quoted_path, refusal};
use crate::output::extension;
use crate::problems::{Argument, Judge};

pub const LANGUAGES: &[&Language] =
    &[&c::C, &c::CPP, &python::PYTHON, &java::JAVA, &javascript::JAVASCRIPT, &rust::RUST];

/// Where a harness leaves a function's result, apart from whatever the function prints.
pub const RESULT_FILE: &str = ".result";

pub struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    /// The compilers to look for, best first.
    pub tools: &'static [&'static str],
    /// The real compiler behind the one on the PATH, if it is one that works.
    pub resolve: fn(PathBuf) -> Option<PathBuf>,
    pub install: &'static str,
    /// Commands that run this language, and so get its allowance.
    pub runners: &'static [&'static str],
    pub allowance: Allowance,
    pub takes_functions: bool,
    /// If even this does not build, the fault is the compiler's.
    pub least_program: &'static str,
    pub plan: fn(&Job) -> Plan,
    /// The point of what the compiler or the program wrote to standard error.
    pub gist: fn(&str) -> Option<String>,
}

/// A factor and an addition, for seconds and for megabytes.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub time: (u32, u32),
    pub memory: (u32, u32),
    pub confirmed: bool,
}

impl Allowance {
    pub const NONE: Self = Self { time: (1, 0), memory: (1, 0), confirmed: true };

    pub fn limits(self, (seconds, megabytes): (u32, u32)) -> Limits {
        Limits {
            time: Duration::from_secs((seconds * self.time.0 + self.time.1).into()),
            memory: u64::from(megabytes * self.memory.0 + self.memory.1) * MEGABYTE,
            output: MEGABYTE,
        }
    }
}

pub struct Job<'a> {
    pub code: &'a str,
    pub extension: &'a str,
    pub judge: &'a Judge,
    pub function: Option<Function>,
    pub tool: &'a Path,
    /// Where the files are written, and where the build runs.
    pub folder: &'a Path,
}

#[derive(Clone, Copy)]
pub struct Function {
    pub name: &'static str,
    pub arguments: &'static [(&'static str, Argument)],
}

impl Function {
    /// The names of the harness's readers, one for each argument.
    fn readers(self) -> impl Iterator<Item = &'static str> {
        self.arguments.iter().map(|(_, argument)| match argument {
            Argument::Integer => "integer",
            Argument::Matrix => "matrix",
            Argument::LinkedList => "linked",
        })
    }
}

pub struct Plan {
    /// Names and contents. The first is the learner's, with every line at its own number.
    pub files: Vec<(String, String)>,
    pub build: Launch,
    pub run: Launch,
    /// A build that takes the sanitizers' flags and an output after it.
    pub sanitizable: Option<Launch>,
    /// What the judge would refuse, although it runs here.
    pub objection: Option<Cause>,
}

impl Plan {
    fn new(files: Vec<(String, String)>, build: Launch, run: Launch) -> Self {
        Self { files, build, run, sanitizable: None, objection: None }
    }
}

impl Language {
    pub fn of(path: &Path) -> Result<&'static Self> {
        let extension = extension(path);
        let found = LANGUAGES.iter().find(|one| one.extensions.contains(&extension.as_str()));
        found.copied().ok_or_else(|| {
            let known: Vec<&str> = LANGUAGES.iter().map(|one| one.extensions[0]).collect();
            refusal!("the extension of {} names no language that check builds", quoted_path(path);
                "it builds .{}\nfor anything else, give the command: spirale check PROBLEM -- \
                 COMMAND", known.join(", ."))
        })
    }

    /// `python3.12` is Python.
    pub fn run_by(program: &Path) -> Option<&'static Self> {
        let name = program.file_stem()?.to_str()?.trim_end_matches(|c: char| !c.is_alphabetic());
        LANGUAGES.iter().copied().find(|one| one.runners.contains(&name))
    }

    pub fn find_tool(&self) -> Result<PathBuf> {
        self.tools.iter().find_map(|name| (self.resolve)(which::which(name).ok()?)).ok_or_else(|| {
            refusal!("{} needs {}, and there is none that works on the PATH", self.name, self.tools.join(" or ");
                "{}", self.install)
        })
    }
}

pub fn executable(folder: &Path, name: &str) -> PathBuf {
    folder.join(name).with_extension(std::env::consts::EXE_EXTENSION)
}

/// What follows `sign` on the first line that has it.
fn after<'a>(text: &'a str, sign: &str) -> Option<&'a str> {
    text.lines().find_map(|line| Some(line.split_once(sign)?.1.trim()))
}
