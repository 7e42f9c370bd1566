//! Causes that leave the numbers right: padding, prompts and debug lines.

use spirale_problems::Problem;
use spirale_problems::case::Case;
use spirale_problems::input::{BatchEnd, Form};
use spirale_text::error::Result;
use spirale_text::input::lenient_text;

use super::cause::Cause;
use super::evidence::Evidence;
use crate::compare::lines;
use crate::host::Host;
use crate::padding::Padding;
use crate::trial::Trial;

pub async fn padding(evidence: &mut Evidence<'_, impl Host>) -> Result<Option<Cause>> {
    let (problem, failure) = (evidence.problem, evidence.failure);
    let parsed = failure.parsed(problem);
    let values =
        parsed.right.iter().filter(|part| part.is_of_cells()).flat_map(|part| part.values());
    let widths: Vec<usize> = values.map(|value| value.to_string().len()).collect();
    let (Some(Padding::ToWidth(found)), Some(&narrowest), Some(&widest)) =
        (Padding::of(problem, failure), widths.iter().min(), widths.iter().max())
    else {
        return Ok(None);
    };
    let pads = |trial: &&Trial| matches!(Padding::of(problem, trial), Some(Padding::ToWidth(2..)));
    Ok(Some(match problem.fixed_width() {
        Some(wanted) => Cause::WrongWidth { found, wanted },
        None if found >= widest => Cause::PaddingFromOutside { found, wanted: widest },
        None if evidence.samples().await?.iter().any(pads) => {
            Cause::WrongWidth { found: found.max(narrowest), wanted: widest }
        }
        None => Cause::PaddingMissing,
    }))
}

/// How an output stands to the right lines.
enum Surplus<'a> {
    /// They are not all there, in order.
    AnswerMissing,
    Nothing,
    /// The first text that is there besides them.
    Text(&'a [u8]),
}

pub async fn extra_output(evidence: &mut Evidence<'_, impl Host>) -> Result<Option<Cause>> {
    let problem = evidence.problem;
    let (false, Surplus::Text(text)) = (problem.is_function(), surplus(problem, evidence.failure))
    else {
        return Ok(None);
    };
    let text = lenient_text(text).into_owned();
    if is_like_an_answer(problem, evidence.failure, &text) {
        return answers_end_mark(evidence).await;
    }
    let has_answer = |trial: &&Trial| !matches!(surplus(problem, trial), Surplus::AnswerMissing);
    Ok(evidence.samples().await?.iter().all(has_answer).then_some(Cause::ExtraOutput { text }))
}

/// Whether an extra line has the form of an answer's line, or of a row. That is no debug print.
fn is_like_an_answer(problem: &Problem, trial: &Trial, text: &str) -> bool {
    let form = |line: &str| line.replace(|c: char| c.is_ascii_digit() || c == '-', "");
    let expected = lenient_text(&trial.expected);
    let follows_answer = trial.run.output.starts_with(trial.expected.trim_ascii_end());
    let has_words = |line: &str| line.contains(char::is_alphabetic);
    !problem.is_function()
        && expected
            .lines()
            .any(|line| form(line) == form(text) && (follows_answer || has_words(line)))
}

/// An input with no query at all must get no answer.
async fn answers_end_mark(evidence: &Evidence<'_, impl Host>) -> Result<Option<Cause>> {
    if !matches!(evidence.problem.input.form, Form::Batch { end: BatchEnd::Zeros, .. }) {
        return Ok(None);
    }
    let run = evidence.runner.attempt(&Case::default()).await?.run;
    Ok((!run.output.trim_ascii().is_empty()).then_some(Cause::AnswersEndMark))
}

fn surplus<'a>(problem: &Problem, trial: &'a Trial) -> Surplus<'a> {
    let mut wanted =
        lines(problem, trial.expected.trim_ascii_end()).map(<[u8]>::trim_ascii).peekable();
    let mut first = None;
    for line in lines(problem, &trial.run.output).map(<[u8]>::trim_ascii) {
        // A prompt has no newline of its own, so the answer follows it on the same line.
        let prompt = wanted
            .peek()
            .and_then(|right| line.strip_suffix(*right))
            .filter(|text| is_prompt(text));
        wanted.next_if(|_| prompt.is_some());
        first = first.or(Some(prompt.unwrap_or(line).trim_ascii()).filter(|text| !text.is_empty()));
    }
    match wanted.next() {
        Some(_) => Surplus::AnswerMissing,
        None => first.map_or(Surplus::Nothing, Surplus::Text),
    }
}

/// Whether what stands before the right line is nothing or words, and not more numbers.
fn is_prompt(text: &[u8]) -> bool {
    let is_numeric = |byte: &u8| byte.is_ascii_digit() || *byte == b'-';
    let is_numbers = text.iter().all(|byte| is_numeric(byte) || *byte == b' ');
    text.is_empty() || !(text.last().is_some_and(is_numeric) || is_numbers)
}
