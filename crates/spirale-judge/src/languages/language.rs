//! What the tutor must know of a language.

use std::time::Duration;

use spirale_problems::Problem;
use spirale_problems::judge::{Allowances, Judge};
use spirale_text::input::lenient_text;

use super::allowance::Allowance;
use super::function::Function;
use super::tokens::tokens;
use crate::causes::cause::Cause;
use crate::host::{Limits, MEGABYTE, Project, SourceFile};

pub struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    /// Commands that run this language, and so get its allowance.
    pub runners: &'static [&'static str],
    pub(super) allowance: Allowance,
    /// The judge's stack for it in megabytes, unless that is as large as its memory.
    pub(super) stack: fn(&Judge) -> Option<u32>,
    pub has_sanitizers: bool,
    /// A function's name as LeetCode spells it in this language.
    pub(super) spelling: fn(&str) -> String,
    pub(super) prepare: fn(&Task) -> Prepared,
    /// The point of what the compiler or the program wrote to standard error.
    pub gist: fn(&str) -> Option<String>,
}

/// A problem's limits for a language, and whether a source confirms its allowance.
pub fn limits_for(problem: &Problem, language: Option<&Language>) -> (Limits, bool) {
    let usual = language.map_or(Allowance::NONE, |language| language.allowance);
    let allowance = match problem.judge.allowances {
        Allowances::Borrowed if usual != Allowance::NONE => usual.unconfirmed(),
        Allowances::Published | Allowances::Borrowed => usual,
        Allowances::None => Allowance::NONE,
    };
    let (seconds, megabytes) = problem.seconds_and_megabytes();
    let megabytes = allowance.megabytes(megabytes);
    let stack = language.and_then(|language| (language.stack)(problem.judge)).unwrap_or(megabytes);
    let limits = Limits {
        time: Duration::from_secs_f64(allowance.seconds(seconds)),
        memory: u64::from(megabytes) * MEGABYTE,
        stack: u64::from(stack) * MEGABYTE,
        output: MEGABYTE,
    };
    (limits, allowance.is_confirmed)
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
    /// Without comments and literals.
    pub words: Vec<&'a str>,
    pub extension: &'a str,
    pub judge: &'a Judge,
    pub function: Option<Function>,
}

impl Task<'_> {
    /// Whether the source has these words in a row, as in `["class", "ListNode"]`.
    pub fn has(&self, phrase: &[&str]) -> bool {
        self.words.windows(phrase.len()).any(|words| words == phrase)
    }

    /// The source with its own `main` renamed, where `keyword` declares one, so that ours runs.
    pub fn without_main(&self, keyword: &str) -> String {
        let tokens = tokens(self.code);
        let declared = tokens.windows(2).find(|pair| (pair[0].1, pair[1].1) == (keyword, "main"));
        let mut code = self.code.to_owned();
        declared.inspect(|pair| code.insert_str(pair[1].0, "learners_"));
        code
    }
}

pub struct Prepared {
    pub project: Project,
    /// What the judge would refuse, although it runs here.
    pub objection: Option<Cause>,
    /// The harness must be told how long the result is.
    pub needs_lengths: bool,
}

impl Prepared {
    /// It starts from its first file.
    pub(super) fn of(files: Vec<SourceFile>) -> Self {
        let project = Project { entry: files[0].name.clone(), files, ..Project::default() };
        Self { project, objection: None, needs_lengths: false }
    }

    pub(super) fn starting_at(mut self, entry: impl Into<String>) -> Self {
        self.project.entry = entry.into();
        self
    }
}

impl Source {
    /// From a file as it was saved.
    pub fn new(language: &'static Language, extension: &str, bytes: &[u8]) -> Self {
        let code = lenient_text(bytes).replace("\r\n", "\n").replace('\r', "\n");
        Self { language, extension: extension.into(), code }
    }

    /// The name of the function that the problem calls, if the source does not have it.
    pub fn missing_function(&self, problem: &Problem) -> Option<String> {
        self.function_name(problem).filter(|name| !self.code.contains(name))
    }

    /// In LeetCode's spelling for the language, or elsewhere in the problem's, unless the source
    /// has only the other.
    fn function_name(&self, problem: &Problem) -> Option<String> {
        let plain = problem.input.function_name()?;
        let mut names = [plain.to_owned(), (self.language.spelling)(plain)];
        if problem.judge.supplies_imports {
            names.reverse();
        }
        let words = || self.code.split(|c: char| !c.is_alphanumeric() && c != '_');
        let is_called = |name: &&String| {
            self.code.contains(&format!("{name}(")) && words().any(|word| word == *name)
        };
        Some(names.iter().find(is_called).unwrap_or(&names[0]).clone())
    }

    /// `language` is the source's own, or another runtime for it.
    pub fn prepare(&self, language: &'static Language, problem: &Problem) -> Prepared {
        let task = Task {
            code: &self.code,
            words: tokens(&self.code).into_iter().map(|(_, word)| word).collect(),
            extension: &self.extension,
            judge: problem.judge,
            function: self.function_name(problem).map(|name| Function::new(name, problem)),
        };
        let mut prepared = (language.prepare)(&task);
        let project = &mut prepared.project;
        (project.language, project.is_harnessed) = (language.name, problem.is_function());
        project.defines = [&["ONLINE_JUDGE"], problem.judge.defines].concat();
        prepared
    }
}

/// What follows `sign` on the first line that has it.
pub(super) fn after<'a>(text: &'a str, sign: &str) -> Option<&'a str> {
    text.lines().find_map(|line| Some(line.split_once(sign)?.1.trim()))
}
