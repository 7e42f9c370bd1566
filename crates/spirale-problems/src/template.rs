//! A line of output with places to fill, such as `Line = {y}, column = {x}.`

use spirale_text::error::Result;
use spirale_text::{quoted, refusals};

use crate::content::Value;

refusals! {
    enum TemplateError {
        Unclosed { text: String } =>
            cause("{text} opens a {{ that it does not close", "{text}에 닫지 않은 {{가 있습니다"),
            fix("write a place to fill like {{row}}", "값이 들어갈 자리는 {{row}}처럼 적으세요");
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    Row,
    Col,
    X,
    Y,
    /// A hexagon's axial coordinates.
    Q,
    R,
    /// How many rings there are from ring 0 to the cell's, counting both.
    Rings,
    /// The rows and the columns between the cell and the path's first.
    Distance,
    Number,
    Turns,
    /// The query's place in its batch, from 1.
    Case,
    Variable(usize),
}

impl Slot {
    /// The other number of the same position.
    pub fn partner(self) -> Option<Self> {
        match self {
            Self::Row => Some(Self::Col),
            Self::Col => Some(Self::Row),
            Self::X => Some(Self::Y),
            Self::Y => Some(Self::X),
            Self::Q => Some(Self::R),
            Self::R => Some(Self::Q),
            _ => None,
        }
    }

    /// Whether it says how far out a cell is, and not where.
    pub fn is_measure(self) -> bool {
        matches!(self, Self::Rings | Self::Distance)
    }
}

#[derive(Clone, Debug)]
pub struct Template {
    /// Each slot, after the text that leads up to it.
    pieces: Vec<(String, Slot)>,
    ending: String,
}

impl Template {
    pub fn parse(text: &str, resolve: impl Fn(&str) -> Result<Slot>) -> Result<Self> {
        let (mut pieces, mut rest) = (Vec::new(), text);
        while let Some((lead, opened)) = rest.split_once('{') {
            let unclosed = || TemplateError::Unclosed { text: quoted(text) };
            let (name, after) = opened.split_once('}').ok_or_else(unclosed)?;
            pieces.push((lead.into(), resolve(name.trim())?));
            rest = after;
        }
        Ok(Self { pieces, ending: rest.into() })
    }

    pub fn slots(&self) -> impl Iterator<Item = Slot> {
        self.pieces.iter().map(|(_, slot)| *slot)
    }

    /// What stands before each slot, and after the last.
    pub fn words(&self) -> Vec<String> {
        self.pieces.iter().map(|(lead, _)| lead).chain([&self.ending]).cloned().collect()
    }

    pub fn bytes_of_words(&self) -> usize {
        self.pieces.iter().map(|(lead, _)| lead.len()).sum::<usize>() + self.ending.len()
    }

    /// With one value for each slot.
    pub fn filled(&self, values: &[Value]) -> String {
        let piece = |((lead, _), value): (&(String, Slot), &Value)| format!("{lead}{value}");
        self.pieces.iter().zip(values).map(piece).collect::<String>() + &self.ending
    }

    /// The inverse of [`Self::filled`], whatever the spacing.
    pub fn read(&self, line: &str) -> Option<Vec<Value>> {
        let (mut values, mut rest) = (Vec::new(), line);
        for (lead, _) in &self.pieces {
            rest = after(rest, lead)?.trim_start();
            let sign = usize::from(rest.starts_with('-'));
            let len = rest[sign..].find(|c: char| !c.is_alphanumeric());
            let digits = rest[sign..].find(|c: char| !c.is_ascii_digit());
            // A number ends with its digits, as in `3행`.
            let len = if digits == Some(0) { len } else { digits };
            let (word, tail) = rest.split_at(len.map_or(rest.len(), |len| sign + len));
            values.push((!word.is_empty()).then(|| Value::read(word))?);
            rest = tail;
        }
        after(rest, &self.ending)?.trim().is_empty().then_some(values)
    }
}

fn after<'a>(text: &'a str, literal: &str) -> Option<&'a str> {
    let mut ink = literal.chars().filter(|c| !c.is_whitespace());
    ink.try_fold(text, |text, c| text.trim_start().strip_prefix(c))
}
