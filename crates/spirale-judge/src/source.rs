//! A learner's source, and what a problem makes of it: a project to build, and limits.

use std::time::Duration;

use spirale_problems::judge::Allowances;
use spirale_problems::{Language, Problem};
use spirale_text::input::lenient_text;

use crate::host::{Limits, MEGABYTE};
use crate::languages::{Allowance, Function, Prepared, Task, profile, tokens};

/// A learner's source.
pub struct Source {
    pub language: Language,
    pub extension: String,
    /// With `\n`, whatever the file had.
    pub code: String,
}

impl Source {
    /// From a file as it was saved.
    pub fn new(language: Language, extension: &str, bytes: &[u8]) -> Self {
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
        let mut names = [plain.to_owned(), (profile(self.language).spelling)(plain)];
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
    pub fn prepare(&self, language: Language, problem: &Problem) -> Prepared {
        let task = Task {
            language,
            code: &self.code,
            words: tokens(&self.code).into_iter().map(|(_, word)| word).collect(),
            extension: &self.extension,
            judge: problem.judge,
            function: self.function_name(problem).map(|name| Function::new(name, problem)),
        };
        (profile(language).prepare)(&task)
    }
}

/// A problem's limits for a language, and whether a source confirms its allowance.
pub fn limits_for(problem: &Problem, language: Option<Language>) -> (Limits, bool) {
    let language = language.map(profile);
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
