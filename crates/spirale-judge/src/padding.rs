//! How a program has padded the right values.

use spirale_problems::Problem;
use spirale_problems::mistake::Mistake;
use spirale_text::input::lenient_text;

use crate::compare::{compare, lines};
use crate::trial::Trial;
use crate::verdict::Verdict;

const WIDEST: usize = 40;

#[derive(Clone, Copy)]
pub enum Padding {
    /// On the left, and this is the least width that gives what was printed.
    ToWidth(usize),
    OnTheRight,
    /// The problem aligns its columns, and no one width gives what was printed.
    Uneven,
    /// The problem wants one space between values.
    Unwanted,
}

impl Padding {
    /// `None` if a line has other values than the right one, or if neither has any padding.
    pub fn of(problem: &Problem, trial: &Trial) -> Option<Self> {
        let [due, found] = [&trial.expected[..], &trial.run.output]
            .map(|output| Vec::from_iter(lines(problem, output).map(lenient_text)));
        let mut pairs = due.iter().zip(&found);
        if !pairs.all(|(right, printed)| right.split_whitespace().eq(printed.split_whitespace())) {
            return None;
        }
        let has_padding = found.iter().any(|line| line.contains("  "));
        if !problem.is_aligned() {
            return has_padding.then_some(Self::Unwanted);
        }
        let fits = |&width: &usize| {
            let padded = problem.answer_with(&trial.case, &[Mistake::PaddedTo(width)]);
            let padded = padded.and_then(|answer| answer.bytes());
            padded.is_ok_and(|padded| {
                compare(problem, &padded, &trial.run.output) == Verdict::Accepted
            })
        };
        if let Some(width) = (1..=WIDEST).find(fits) {
            return Some(Self::ToWidth(width));
        }
        let widest = due.iter().flat_map(|line| line.split_whitespace()).map(str::len).max()?;
        let left_aligned = |line: &str| {
            let words = line.split_whitespace().map(|word| format!("{word:<widest$}"));
            Vec::from_iter(words).join(" ").trim_end().to_owned()
        };
        let is_on_the_right =
            due.iter().map(|line| left_aligned(line)).eq(found.iter().map(|line| &**line));
        Some(if has_padding && is_on_the_right { Self::OnTheRight } else { Self::Uneven })
    }
}
