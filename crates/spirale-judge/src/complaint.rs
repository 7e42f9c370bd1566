//! The program's own error, or the compiler's, with the line that it points to.

use spirale_text::lang::{Phrase, Worded};
use spirale_text::phrase;

use crate::error_kind::ErrorKind;
use crate::host::{Ending, Run};

const LAST_LINES: usize = 4;
/// What compilers and runtimes put between a file's name and a line's number.
const JOINTS: [&str; 3] = [":", "(", ":line "];

/// A source, and how its tools speak of it.
pub struct NamedSource<'a> {
    /// The name of our copy.
    pub file: &'a str,
    pub code: &'a str,
    pub gist: fn(&str) -> Option<String>,
}

#[derive(Clone, PartialEq)]
pub struct Complaint {
    pub kind: ErrorKind,
    pub message: Phrase,
    pub line: Option<SourceLine>,
}

#[derive(Clone, PartialEq)]
pub struct SourceLine {
    /// From 1.
    pub number: usize,
    pub text: String,
}

impl Complaint {
    pub fn of(run: &Run, named_source: Option<&NamedSource>) -> Option<Self> {
        let ending = match &run.ending {
            Ending::Exited(status) if *status != 0 => {
                phrase!("exit status {status}", "종료 코드 {status}")
            }
            Ending::Killed(how) => Phrase::of(how),
            _ => return None,
        };
        let gist = named_source.and_then(|named_source| (named_source.gist)(&run.errors));
        let message = gist.map(Phrase::of).unwrap_or_else(|| {
            let lines: Vec<&str> =
                run.errors.lines().filter(|line| !line.trim().is_empty()).collect();
            let last = &lines[lines.len().saturating_sub(LAST_LINES)..];
            Phrase::new(|lang| [last, &[&ending.worded(lang)]].concat().join("\n"))
        });
        Some(Self::new(
            message,
            named_source.and_then(|named_source| named_source.blamed(&run.errors)),
        ))
    }

    pub fn new(message: Phrase, line: Option<SourceLine>) -> Self {
        Self { kind: ErrorKind::of(&message.en), message, line }
    }

    /// Where its first clause last has this name. Later clauses suggest other names.
    pub fn mention_of(&self, name: &str) -> Option<usize> {
        let clause = self.message.en.split([';', '?']).next()?.split(". Did").next()?;
        let words = clause.split(|c: char| !c.is_alphanumeric() && c != '_').enumerate();
        words.filter(|&(_, word)| word == name).map(|(nth, _)| nth).last()
    }
}

impl NamedSource<'_> {
    /// The innermost place in the source that a compiler's error or a stack trace names.
    pub fn blamed(&self, errors: &str) -> Option<SourceLine> {
        // Python lists the innermost call last, and a compiler may first say what led to an error.
        let python = self.places(errors, "\", line ").last();
        let first_in = |text| JOINTS.iter().find_map(|joint| self.places(text, joint).next());
        let is_error = |line: &&str| line.contains("error:") || line.contains(": error ");
        let error = errors.lines().filter(is_error).find_map(first_in);
        python.or(error).or_else(|| first_in(errors)).map(|number| self.line(number))
    }

    /// Every line that a compiler finds an error in.
    pub fn all_blamed(&self, errors: &str) -> Vec<usize> {
        let reports = errors.lines().filter(|line| line.contains("error"));
        let all = Vec::from_iter(reports.flat_map(|line| self.places(line, ":").take(1)));
        if all.is_empty() {
            Vec::from_iter(self.blamed(errors).map(|line| line.number))
        } else {
            all
        }
    }

    pub fn line(&self, number: usize) -> SourceLine {
        let text = self.code.lines().nth(number - 1).unwrap_or_default().trim_ascii().into();
        SourceLine { number, text }
    }

    /// The numbers that follow the file's name and `joint`, if the source has such lines.
    pub fn places(&self, text: &str, joint: &str) -> impl Iterator<Item = usize> + use<> {
        let last = self.code.lines().count();
        let digits = |rest: &str| rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
        let all: Vec<usize> =
            text.split(&format!("{}{joint}", self.file)).skip(1).filter_map(digits).collect();
        all.into_iter().filter(move |number| (1..=last).contains(number))
    }
}
