//! `[[example]]` and `cases`: inputs that the file spells out.

use spirale_text::error::Result;
use spirale_text::lang::Phrase;
use spirale_text::{fitted, indented, quoted};

use super::entry::{Entry, Section};
use super::errors::FileError;
use crate::case::Case;
use crate::cases::{MOST_CELLS, too_large};
use crate::definition::Problem;
use crate::reader::Parsed;

const MOST_SHOWN_LINES: usize = 12;

pub fn read_examples(file: &Section, problem: &Problem) -> Result<Vec<Case>> {
    let example = |entry: &Entry| {
        let section = entry.section(&["input", "output"])?;
        let case = read_case(&section.need("input")?, problem)?;
        section.read("output", |output| check_output(output, &case, problem))?;
        Ok(case)
    };
    file.items("example").iter().map(example).collect()
}

pub fn read_own_cases(file: &Section, problem: &Problem) -> Result<Vec<Case>> {
    file.items("cases").iter().map(|entry| read_case(entry, problem)).collect()
}

fn text_of(entry: &Entry) -> Result<String> {
    entry
        .as_integer()
        .map_or_else(|| entry.text().map(String::from), |number| Ok(number.to_string()))
}

fn read_case(entry: &Entry, problem: &Problem) -> Result<Case> {
    let parsed = problem.parse(text_of(entry)?.as_bytes(), true);
    let Parsed { case, breaches } = parsed.map_err(|error| entry.blame(error.without_places()))?;
    if !breaches.is_empty() {
        return Err(
            entry.blame(FileError::OutsideBounds { breaches: Phrase::joined(&breaches, "; ") })
        );
    }
    if problem.cells(&case) > MOST_CELLS {
        let input = quoted(&problem.input_text(&case).trim().replace('\n', " "));
        return Err(entry.blame(too_large(input, problem.cells(&case))));
    }
    Ok(case)
}

/// Spaces at the ends of lines do not count, and in a function's result none do.
fn check_output(entry: &Entry, case: &Case, problem: &Problem) -> Result {
    let answer = String::from_utf8_lossy(&problem.answer(case)?.bytes()?).into_owned();
    let tidied = |text: &str| -> Vec<String> {
        if problem.is_function() {
            return vec![text.split_whitespace().collect()];
        }
        let lines = text.trim_end().trim_start_matches('\n').lines();
        let trimmed =
            lines.map(|line| if problem.is_aligned() { line.trim_end() } else { line.trim() });
        trimmed.map(String::from).collect()
    };
    if tidied(&text_of(entry)?) == tidied(&answer) {
        return Ok(());
    }
    let mut shown: Vec<String> =
        answer.lines().take(MOST_SHOWN_LINES).map(|line| fitted(line, 76)).collect();
    shown.extend(answer.lines().nth(MOST_SHOWN_LINES).map(|_| "…".into()));
    Err(entry.blame(FileError::ExampleDisagrees { answer: indented(&shown.join("\n"), "  ") }))
}
