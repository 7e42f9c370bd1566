//! What the tutor must know of a language.

use std::time::Duration;

use super::function::Function;
use crate::check::causes::cause::Cause;
use crate::check::host::{Limits, MEGABYTE, Project, SourceFile};
use crate::error::Result;
use crate::input::lenient_text;
use crate::problem::Problem;
use crate::problem::judge::Judge;
use crate::refusals;

refusals! {
    enum LanguageError {
        NoFunctions { id: String, language: &'static str } =>
            cause("{id} asks for a function, and check cannot call one in {language}",
                  "{id}[은] 함수를 작성하는 문제인데, {language} 함수는 호출할 수 없습니다"),
            fix("write it in Python, JavaScript, C++ or Java, or give -- COMMAND: a program \
                 that\nreads one JSON argument a line and prints the result as JSON",
                "Python, JavaScript, C++, Java로 작성하거나, 인수를 한 줄에 하나씩 JSON으로 \
                 읽고\n결과를 JSON으로 출력하는 프로그램을 -- COMMAND로 주세요");
    }
}

pub struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    /// Commands that run this language, and so get its allowance.
    pub runners: &'static [&'static str],
    pub allowance: Allowance,
    pub takes_functions: bool,
    pub has_sanitizers: bool,
    pub(super) prepare: fn(&Task) -> Prepared,
    /// The point of what the compiler or the program wrote to standard error.
    pub gist: fn(&str) -> Option<String>,
}

/// What a judge adds to its limits for a slow language.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub time_factor: u32,
    pub extra_seconds: u32,
    pub memory_factor: u32,
    pub extra_megabytes: u32,
    pub is_confirmed: bool,
}

impl Allowance {
    pub const NONE: Self = Self {
        time_factor: 1,
        extra_seconds: 0,
        memory_factor: 1,
        extra_megabytes: 0,
        is_confirmed: true,
    };

    pub fn limits(self, (seconds, megabytes): (f64, u32)) -> Limits {
        let seconds = seconds * f64::from(self.time_factor) + f64::from(self.extra_seconds);
        Limits {
            time: Duration::from_secs_f64(seconds),
            memory: u64::from(megabytes * self.memory_factor + self.extra_megabytes) * MEGABYTE,
            output: MEGABYTE,
        }
    }
}

/// A learner's source.
pub struct Source {
    pub language: &'static Language,
    pub extension: String,
    /// With `\n`, whatever the file had.
    pub code: String,
}

/// A source, and what the problem asks of it.
pub(super) struct Task<'a> {
    pub code: &'a str,
    pub extension: &'a str,
    pub judge: &'a Judge,
    pub function: Option<Function<'a>>,
}

pub struct Prepared {
    pub project: Project,
    /// What the judge would refuse, although it runs here.
    pub objection: Option<Cause>,
}

impl Prepared {
    /// It starts from its first file.
    pub(super) fn of(files: Vec<SourceFile>) -> Self {
        let project = Project { entry: files[0].name.clone(), files, ..Project::default() };
        Self { project, objection: None }
    }
}

impl Source {
    /// From a file as it was saved.
    pub fn new(language: &'static Language, extension: &str, bytes: &[u8]) -> Self {
        let code = lenient_text(bytes).replace("\r\n", "\n").replace('\r', "\n");
        Self { language, extension: extension.into(), code }
    }

    pub fn prepare(&self, problem: &Problem) -> Result<Prepared> {
        let (language, function) = (self.language, Function::of(problem));
        if function.is_some() && !language.takes_functions {
            return Err(LanguageError::NoFunctions {
                id: problem.id.clone(),
                language: language.name,
            }
            .into());
        }
        let task =
            Task { code: &self.code, extension: &self.extension, judge: problem.judge, function };
        let mut prepared = (language.prepare)(&task);
        (prepared.project.language, prepared.project.is_harnessed) =
            (language.name, problem.is_function());
        Ok(prepared)
    }
}

/// What follows `sign` on the first line that has it.
pub(super) fn after<'a>(text: &'a str, sign: &str) -> Option<&'a str> {
    text.lines().find_map(|line| Some(line.split_once(sign)?.1.trim()))
}
