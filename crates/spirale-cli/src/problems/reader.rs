//! Reads a problem's input, number by number, wherever its lines break.

use std::io::Read;
use std::ops::RangeInclusive;

use spirale_tutor::input::{Lines, lenient_text, parse_in, thousands_error, words};

use super::{Limit, Problem};
use crate::error::{Error, Result, quoted, refusal};
use crate::stderr::note;

const FARTHEST: i128 = i64::MAX as i128;

pub struct Reader<'a> {
    lines: Lines<'a>,
    problem: &'a Problem,
    /// What is left of the current line, last word first.
    words: Vec<String>,
    /// The likelier cause of any later trouble, once a line has had something like `1,000`.
    thousands: Option<Error>,
    breaches: Vec<String>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(source: impl Read + 'a, problem: &'a Problem) -> Result<Self> {
        Ok(Self {
            lines: Lines::new(source)?,
            problem,
            words: Vec::new(),
            thousands: None,
            breaches: Vec::new(),
        })
    }

    /// A count or a length: any from 1 has a meaning.
    pub fn size(&mut self, limit: Limit) -> Result<i128> {
        self.within(limit, 1..=FARTHEST)
    }

    pub fn odd_size(&mut self, limit: Limit) -> Result<i128> {
        let size = self.size(limit)?;
        self.check_odd(limit.name, size).map(|()| size)
    }

    pub fn check_odd(&mut self, name: &str, size: i128) -> Result {
        if size % 2 == 0 {
            return Err(self
                .blame(refusal!("{name} is {size}, and an even grid has no centre cell";
                "give an odd {name}, such as {} or {}", size - 1, size + 1)));
        }
        Ok(())
    }

    pub fn coordinate(&mut self, limit: Limit) -> Result<i128> {
        self.within(limit, -FARTHEST..=FARTHEST)
    }

    /// Refuses a value outside `meaningful`, and notes one outside the judge's limit.
    pub fn within(&mut self, limit: Limit, meaningful: RangeInclusive<i128>) -> Result<i128> {
        let value = self.number(limit.name, meaningful)?;
        self.compare(limit, value);
        Ok(value)
    }

    pub fn number(&mut self, name: &str, meaningful: RangeInclusive<i128>) -> Result<i128> {
        let word = self.word(name)?;
        parse_in(name, &word, meaningful).map_err(|error| self.blame(error))
    }

    pub fn compare(&mut self, limit: Limit, value: i128) {
        if !limit.all().contains(&value) && self.breaches.len() < 4 {
            self.breaches.push(format!(
                "{} is {value}, not from {} to {}",
                limit.name, limit.min, limit.max
            ));
        }
    }

    /// `[item, item, …]`, with at least one item.
    pub fn list<T>(
        &mut self,
        name: &str,
        mut item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        let word = self.word(name)?;
        if word != "[" {
            return Err(self.blame(
                refusal!("{name} must start with [, not {}", quoted(&word); "{}", self.sample()),
            ));
        }
        let mut items = vec![item(self)?];
        while self.peek()? != Some("]") {
            items.push(item(self)?);
        }
        self.words.pop();
        Ok(items)
    }

    /// Adds the line, unless a thousands separator is the likelier cause.
    pub fn blame(&mut self, error: Error) -> Error {
        self.thousands.take().unwrap_or_else(|| error.on_line(self.lines.number))
    }

    /// On a terminal the input never ends, so only the current line is searched for extras.
    pub(super) fn finish(mut self, waits_for_end: bool) -> Result<Vec<String>> {
        if waits_for_end {
            self.peek()?;
        }
        match self.words.pop() {
            Some(extra) => Err(self.blame(refusal!("{} is extra: the input was already complete", quoted(&extra); "{}", self.sample()))),
            None => Ok(self.breaches),
        }
    }

    fn word(&mut self, name: &str) -> Result<String> {
        self.peek()?;
        self.words
            .pop()
            .ok_or_else(|| refusal!("the input ends where {name} is due"; "{}", self.sample()))
    }

    fn sample(&self) -> String {
        let input = (self.problem.input)(&self.problem.example());
        format!(
            "an input for {} looks like this:\n  {}",
            self.problem.id,
            input.trim_end().replace('\n', "\n  ")
        )
    }

    fn peek(&mut self) -> Result<Option<&str>> {
        while self.words.is_empty() {
            let Some((number, line)) = self.lines.next(|| Ok(()))? else { break };
            let line = lenient_text(line);
            if !line.contains('[') {
                self.thousands =
                    self.thousands.take().or_else(|| Some(thousands_error(&line)?.on_line(number)));
            }
            self.words = if self.problem.is_function() {
                argument_words(&line)
            } else {
                words(&line).map(str::to_owned).collect()
            };
            self.words.reverse();
        }
        Ok(self.words.last().map(String::as_str))
    }
}

pub fn note_breaches(breaches: &[String]) {
    if !breaches.is_empty() {
        note(format!("this is outside the judge's limits: {}", breaches.join("; ")));
    }
}

/// Keeps brackets as words, and drops the `n =` that LeetCode shows before an argument.
fn argument_words(line: &str) -> Vec<String> {
    let mut all = Vec::new();
    for piece in line.split_inclusive(['[', ']', '=']) {
        all.extend(
            words(piece.trim_end_matches('=')).filter(|word| *word != "Input:").map(str::to_owned),
        );
        match piece.chars().last() {
            Some(bracket @ ('[' | ']')) => all.push(bracket.into()),
            Some('=') => drop(all.pop_if(|name| name.starts_with(char::is_alphabetic))),
            _ => {}
        }
    }
    all
}
