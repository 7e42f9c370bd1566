//! Reads a problem's input, number by number, wherever its lines break.

use std::io::Read;
use std::ops::RangeInclusive;

use spirale_text::error::{Error, Result};
use spirale_text::input::{Lines, lenient_text, parse_in, thousands_error, words};
use spirale_text::lang::{Phrase, Text, Worded};
use spirale_text::{indented, phrase, quoted, refusals};

use crate::case::{Case, Query};
use crate::definition::Problem;
use crate::formula::Formula;
use crate::input::{BatchEnd, Bounds, Collection, Extent, Field, Form, Parity};

const FARTHEST: i128 = i64::MAX as i128;
const MOST_QUERIES: i128 = 1_000_000;
const MOST_BREACHES: usize = 4;

refusals! {
    enum InputError {
        EndsEarly { name: Phrase, sample: Phrase } =>
            cause("the input ends where {name} is due",
                  "{name}[이] 나올 자리에서 입력이 끝났습니다"),
            fix("{sample}", "{sample}");
        Extra { word: String, sample: Phrase } =>
            cause("{word} is extra: the input was already complete",
                  "입력이 다 끝났는데 {word}[이] 더 있습니다"),
            fix("{sample}", "{sample}");
        NoBracket { name: String, word: String, sample: Phrase } =>
            cause("{name} must start with [, not {word}",
                  "{name}[은] {word}[이] 아니라 [로 시작해야 합니다"),
            fix("{sample}", "{sample}");
        WrongParity { name: String, number: i128, parity: Text, below: i128, above: i128 } =>
            cause("{name} is {number}, and it must be {parity}",
                  "{name}[은] {parity}여야 하는데 {number}입니다"),
            fix("give one such as {below} or {above}", "{below}, {above} 같은 수를 주세요");
        Ragged { row: usize, len: usize, first: usize } =>
            cause("row {row} has {len} values, but row 1 has {first}",
                  "첫 행에는 값이 {first}개인데 {row}번째 행에는 {len}개입니다"),
            fix("give every row as many", "모든 행의 길이를 같게 하세요");
        WrongExtent { name: String, size: String, found: i128, due: i128 } =>
            cause("{name} has {found} where {size} is {due}",
                  "{size}[은] {due}인데 {name}의 길이는 {found}입니다"),
            fix("make the two agree", "둘을 같게 맞추세요");
    }
}

pub struct Parsed {
    pub case: Case,
    /// The judge's limits that it breaks.
    pub breaches: Vec<Phrase>,
}

impl Parsed {
    pub fn note(&self) -> Option<Phrase> {
        let all = Phrase::joined(&self.breaches, "; ");
        (!self.breaches.is_empty()).then(|| {
            Phrase::new(|lang| {
                let lead = Text(
                    "this is outside the judge's limits: ",
                    "문제의 제한을 벗어난 입력입니다: ",
                );
                lead.worded(lang) + all.get(lang)
            })
        })
    }
}

impl Problem {
    /// On a terminal the input never ends, so without `waits_for_end` only the last line is
    /// searched for extras.
    pub fn parse(&self, source: impl Read, waits_for_end: bool) -> Result<Parsed> {
        let lines = Lines::new(source)?;
        let mut reader = Reader {
            lines,
            problem: self,
            words: Vec::new(),
            thousands: None,
            breaches: Vec::new(),
        };
        let case = Case { queries: reader.queries()? };
        if waits_for_end {
            reader.peek()?;
        }
        match reader.words.pop() {
            Some(word) => {
                Err(reader
                    .blame(InputError::Extra { word: quoted(&word), sample: reader.sample() }))
            }
            None => Ok(Parsed { case, breaches: reader.breaches }),
        }
    }
}

struct Reader<'a> {
    lines: Lines<'a>,
    problem: &'a Problem,
    /// What is left of the current line, last word first.
    words: Vec<String>,
    /// The likelier cause of any later trouble, once a line has had something like `1,000`.
    thousands: Option<Error>,
    breaches: Vec<Phrase>,
}

impl Reader<'_> {
    fn queries(&mut self) -> Result<Vec<Query>> {
        let Form::Batch { end, .. } = self.problem.input.form else {
            return Ok(vec![self.query()?]);
        };
        if end == BatchEnd::Counted {
            return (0..self.number("T", 1..=MOST_QUERIES)?).map(|_| self.query()).collect();
        }
        let mut queries = Vec::new();
        while !self.is_at(end)? {
            queries.push(self.query()?);
        }
        Ok(queries)
    }

    /// Reads the closing zeros, if they come next.
    fn is_at(&mut self, end: BatchEnd) -> Result<bool> {
        if end == BatchEnd::EndOfInput {
            return Ok(self.peek()?.is_none());
        }
        let count = self.problem.input.lines[0].len();
        let closing = vec!["0"; count].join(" ");
        if self.peek()?.is_none() {
            let name = phrase!("the closing {closing}", "마지막 줄 {closing}");
            return Err(InputError::EndsEarly { name, sample: self.sample() }.into());
        }
        let is_closing = self.words.iter().rev().take(count).all(|word| word == "0");
        for _ in (0..count).filter(|_| is_closing) {
            self.number(Text("the closing line's", "마지막 줄의"), 0..=0)?;
        }
        Ok(is_closing)
    }

    fn query(&mut self) -> Result<Query> {
        let (input, mut query) = (&self.problem.input, Query::default());
        for field in input.fields() {
            match (field, &input.collection) {
                (Field::Variable(nth), _) => {
                    let word = self.word(&input.variables[nth].name)?;
                    self.accept(&word, &mut query.numbers)?
                }
                (Field::Collection, Some(collection)) => self.collection(collection, &mut query)?,
                (Field::Collection, None) => {}
            }
        }
        if let Some((odd, name)) =
            self.problem.odd_smaller(&query.numbers).zip(input.smaller_name())
        {
            return Err(self.wrong_parity(&name, query.numbers[odd], Parity::Even));
        }
        self.problem.query_answer(&query, 1, &[]).map_err(|error| self.blame(error))?;
        let middle = input.collection.as_ref().and_then(|collection| collection.middle);
        if let Some((due, &found)) = middle.zip(query.values.get(query.values.len() / 2))
            && due != found
        {
            self.breaches.push(phrase!(
                "the middle value is {found}, not {due}",
                "가운데 값이 {due}[이] 아니라 {found}입니다"
            ));
        }
        for rule in &input.rules {
            let value = rule.formula.value(self.problem.scope(&query.numbers));
            self.compare(&rule.formula.to_string(), value, &rule.bounds, &query.numbers);
        }
        Ok(query)
    }

    /// Takes `word` as the next variable.
    fn accept(&mut self, word: &str, numbers: &mut Vec<i128>) -> Result {
        let (problem, nth) = (self.problem, numbers.len());
        let meaningful = match problem.sought_variable() == Some(nth) {
            true => i128::MIN..=i128::MAX,
            false if problem.may_be_empty(nth) => 0..=FARTHEST,
            false if problem.is_size(nth) => 1..=FARTHEST,
            false => -FARTHEST..=FARTHEST,
        };
        let variable = &problem.input.variables[nth];
        let number = self.bounded(&variable.name, word, &variable.bounds, meaningful, numbers)?;
        numbers.push(number);
        Ok(())
    }

    /// Refuses a number that has no meaning, and notes one outside the judge's limits.
    fn bounded(
        &mut self,
        name: &str,
        word: &str,
        bounds: &Bounds,
        meaningful: RangeInclusive<i128>,
        earlier: &[i128],
    ) -> Result<i128> {
        let firm =
            |end: &Formula| (!end.is_constant()).then(|| end.value(self.problem.scope(earlier)));
        let min = firm(&bounds.min).unwrap_or(i128::MIN).max(*meaningful.start());
        let max = firm(&bounds.max).unwrap_or(i128::MAX).min(*meaningful.end());
        let number = parse_in(name, word, min..=max).map_err(|error| self.blame(error))?;
        if let Some(parity) = bounds.parity.filter(|&parity| parity != Parity::of(number)) {
            return Err(self.wrong_parity(name, number, parity));
        }
        self.compare(name, number, bounds, earlier);
        Ok(number)
    }

    fn wrong_parity(&mut self, name: &str, number: i128, parity: Parity) -> Error {
        let (name, parity) = (name.into(), parity.name());
        let (below, above) = (number.saturating_sub(1), number.saturating_add(1));
        self.blame(InputError::WrongParity { name, number, parity, below, above })
    }

    fn compare(&mut self, name: &str, value: i128, bounds: &Bounds, earlier: &[i128]) {
        let scope = self.problem.scope(earlier);
        let (min, max) = (bounds.min.value(scope), bounds.max.value(scope));
        if !(min..=max).contains(&value) && self.breaches.len() < MOST_BREACHES {
            self.breaches.push(phrase!(
                "{name} is {value}, not from {min} to {max}",
                "{name} = {value} (제한은 {min} 이상 {max} 이하)"
            ));
        }
    }

    fn collection(&mut self, collection: &Collection, query: &mut Query) -> Result {
        let Collection { name, extent, bounds, .. } = collection;
        let value = |reader: &mut Self| {
            let word = reader.word(name)?;
            reader.bounded(name, &word, bounds, -FARTHEST..=FARTHEST, &[])
        };
        if !self.problem.is_function() {
            let count = self.problem.values_due(&query.numbers).map_or(0, |(count, _)| count);
            return (0..count).try_for_each(|_| value(self).map(|one| query.values.push(one)));
        }
        let (rows, sizes) = match extent {
            Extent::List { .. } => {
                let list = self.list(name, value)?;
                let len = list.len();
                (vec![list], vec![len])
            }
            Extent::Table { .. } => {
                let rows = self.list(name, |reader| reader.list(name, value))?;
                // An empty table is written as one empty row.
                let cols = self.common_len(&rows)?;
                let sizes = vec![if cols == 0 { 0 } else { rows.len() }, cols];
                (rows, sizes)
            }
        };
        query.values = rows.concat();
        for (formula, found) in extent.formulas().into_iter().zip(sizes) {
            // A size that is on no line of its own is whatever the brackets hold.
            if formula.as_variable() == Some(query.numbers.len()) {
                self.accept(&found.to_string(), &mut query.numbers)?;
            }
            let (found, due) = (found as i128, formula.value(self.problem.scope(&query.numbers)));
            if found != due {
                let (name, size) = (name.clone(), formula.to_string());
                return Err(self.blame(InputError::WrongExtent { name, size, found, due }));
            }
        }
        Ok(())
    }

    fn common_len(&mut self, rows: &[Vec<i128>]) -> Result<usize> {
        let first = rows.first().map_or(0, Vec::len);
        match (1..).zip(rows).find(|(_, row)| row.len() != first) {
            Some((row, values)) => {
                Err(self.blame(InputError::Ragged { row, len: values.len(), first }))
            }
            None => Ok(first),
        }
    }

    /// `[item, item, …]`.
    fn list<T>(&mut self, name: &str, item: impl Fn(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let word = self.word(name)?;
        if word != "[" {
            let (name, word, sample) = (name.into(), quoted(&word), self.sample());
            return Err(self.blame(InputError::NoBracket { name, word, sample }));
        }
        let mut items = Vec::new();
        while self.peek()? != Some("]") {
            items.push(item(self)?);
        }
        self.words.pop();
        Ok(items)
    }

    fn number(&mut self, name: impl Worded, meaningful: RangeInclusive<i128>) -> Result<i128> {
        let word = self.word(&name)?;
        parse_in(name, &word, meaningful).map_err(|error| self.blame(error))
    }

    /// Adds the line, unless a thousands separator is the likelier cause.
    fn blame(&mut self, error: impl Into<Error>) -> Error {
        self.thousands.take().unwrap_or_else(|| error.into().on_line(self.lines.number))
    }

    fn word(&mut self, name: impl Worded) -> Result<String> {
        self.peek()?;
        self.words.pop().ok_or_else(|| {
            InputError::EndsEarly { name: Phrase::of(name), sample: self.sample() }.into()
        })
    }

    fn sample(&self) -> Phrase {
        let (problem, id) = (self.problem, &self.problem.id);
        let example = problem.examples.first().cloned().or_else(|| problem.modest_case());
        let sample =
            example.map(|case| indented(&problem.input_text(&case), "  ")).unwrap_or_default();
        phrase!(
            "an input for {id} looks like this:\n{sample}",
            "{id}의 입력 형식은 다음과 같습니다:\n{sample}"
        )
    }

    fn peek(&mut self) -> Result<Option<&str>> {
        while self.words.is_empty() {
            let Some((number, line)) = self.lines.next(|| Ok(()))? else { break };
            let line = lenient_text(line);
            if self.thousands.is_none() && !line.contains('[') {
                self.thousands = thousands_error(&line).map(|error| error.on_line(number));
            }
            self.words = match self.problem.is_function() {
                true => argument_words(&line),
                false => words(&line).map(str::to_owned).collect(),
            };
            self.words.reverse();
        }
        Ok(self.words.last().map(String::as_str))
    }
}

/// Keeps brackets as words, and drops the `n =` that LeetCode shows before an argument.
fn argument_words(line: &str) -> Vec<String> {
    let mut all = Vec::new();
    for piece in line.split_inclusive(['[', ']', '=']) {
        let words = words(piece.trim_end_matches('=')).filter(|word| *word != "Input:");
        all.extend(words.map(str::to_owned));
        match piece.chars().last() {
            Some(bracket @ ('[' | ']')) => all.push(bracket.into()),
            Some('=') => drop(all.pop_if(|name| name.starts_with(char::is_alphabetic))),
            _ => {}
        }
    }
    all
}
