//! Causes that leave the numbers right: padding, prompts and debug lines.

use spirale_tutor::input::lenient_text;

use super::{Cause, Evidence};
use crate::check::compare::{lines, words};
use crate::check::runner::Trial;
use crate::error::Result;
use crate::problems::{Form, Problem};

pub fn padding(evidence: &Evidence) -> Option<Cause> {
    let (problem, Trial { expected, actual, .. }) = (evidence.problem, evidence.failure);
    if !matches!(problem.form, Form::AlignedProgram) {
        return None;
    }
    let padded = |width: usize| {
        lines(problem, expected).map(move |line| {
            let pad = |word| format!("{:>width$}", String::from_utf8_lossy(word));
            words(problem, line).map(pad).collect::<Vec<_>>().join(" ").into_bytes()
        })
    };
    let wanted = words(problem, expected).map(<[u8]>::len).max()?;
    let found = (1..=40).find(|&width| padded(width).eq(lines(problem, actual)))?;
    Some(if found < wanted {
        Cause::PaddingMissing
    } else {
        Cause::PaddingFromOutside { found, wanted }
    })
}

pub fn extra_output(evidence: &mut Evidence) -> Result<Option<Cause>> {
    let problem = evidence.problem;
    let Some(Some(text)) = extra(problem, evidence.failure).filter(|_| !problem.is_function())
    else {
        return Ok(None);
    };
    let text = lenient_text(text).into_owned();
    let is_always_there = evidence.samples()?.iter().all(|trial| extra(problem, trial).is_some());
    Ok(is_always_there.then_some(Cause::ExtraOutput { text }))
}

/// If the right lines are all there, in order: the first text that is there besides.
fn extra<'a>(problem: &Problem, trial: &'a Trial) -> Option<Option<&'a [u8]>> {
    let mut wanted =
        lines(problem, trial.expected.trim_ascii_end()).map(<[u8]>::trim_ascii).peekable();
    let mut first = None;
    for line in lines(problem, &trial.actual).map(<[u8]>::trim_ascii) {
        // A prompt has no newline of its own, so the answer follows it on the same line.
        let is_prompt = |text: &&[u8]| {
            let is_numeric = |byte: &u8| byte.is_ascii_digit() || *byte == b'-';
            text.is_empty()
                || !(text.last().is_some_and(is_numeric)
                    || text.iter().all(|byte| is_numeric(byte) || *byte == b' '))
        };
        let prompt = wanted.peek().and_then(|right| line.strip_suffix(*right)).filter(is_prompt);
        wanted.next_if(|_| prompt.is_some());
        first = first.or(Some(prompt.unwrap_or(line).trim_ascii()).filter(|text| !text.is_empty()));
    }
    wanted.next().is_none().then_some(first)
}
