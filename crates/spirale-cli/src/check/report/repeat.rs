//! The command that runs just the failing case again.

use super::Report;
use crate::check::{MEGABYTE, Subject};

const LONGEST_INPUT: usize = 500;

impl Report<'_> {
    /// The input on one line, or the name of the case that it was shrunk from if that is too long.
    pub(super) fn input_argument(&self) -> Option<String> {
        let input = self.input()?.split_whitespace().collect::<Vec<_>>().join(" ");
        let place = self.outcome.passed;
        Some(match self.exam.cases.get(place) {
            Some((family, _)) if input.len() > LONGEST_INPUT && !self.exam.is_one_case => {
                family.case_name(place)
            }
            _ => input,
        })
    }

    pub(super) fn repeat_command(&self) -> Option<String> {
        let input = self.input_argument().filter(|input| input.len() <= LONGEST_INPUT)?;
        // Double quotes work in every shell, and an input has nothing that they would expand.
        let mut options = format!("--input \"{input}\"");
        options.extend(self.exam.time.map(|time| format!(" --time {}", time.as_secs_f64())));
        options.extend(
            self.exam.memory.map(|bytes| format!(" --memory {}", bytes.div_ceil(MEGABYTE))),
        );
        let words: Vec<String> = self.subject.words().iter().map(|word| shell_word(word)).collect();
        let (id, words) = (self.exam.problem.id, words.join(" "));
        Some(match self.subject {
            Subject::Source(_) => format!("spirale check {id} {words} {options}"),
            Subject::Command { .. } => format!("spirale check {id} {options} -- {words}"),
        })
    }
}

fn shell_word(word: &str) -> String {
    let is_plain =
        |c: char| c.is_alphanumeric() || "._-/:+".contains(c) || (cfg!(windows) && c == '\\');
    if !word.is_empty() && word.chars().all(is_plain) {
        word.into()
    } else if !cfg!(windows) {
        shlex::try_quote(word).unwrap_or_default().into()
    } else if word.contains(['$', '`', '"', '%']) {
        // Only PowerShell has quotes that keep these as text.
        format!("'{}'", word.replace('\'', "''"))
    } else {
        format!("\"{word}\"")
    }
}
