//! A learner's output, parsed once into the parts of the answer that it should be.

use std::iter::Peekable;

use serde_json::Value as Json;
use spirale_text::input::lenient_text;

use crate::answer::{Answer, Body, Padding, Part, is_position};
use crate::content::{Content, Rows, Value};
use crate::question::Width;
use crate::template::Template;

#[derive(Default)]
pub struct Reading {
    /// One for each part of the right answer.
    pub parts: Vec<Content>,
    /// Whether more was printed after them.
    pub has_extra: bool,
}

impl Reading {
    pub fn new(output: &[u8], answer: &Answer) -> Self {
        let text = lenient_text(output);
        if answer.is_result {
            let json = serde_json::from_str(&text).ok();
            let read = |part| json.as_ref().and_then(|json| read_json(part, json));
            let parts = answer.parts.iter().map(|part| read(part).unwrap_or(Content::Unread));
            return Self { parts: parts.collect(), has_extra: false };
        }
        let mut lines = text.lines().filter(|line| !line.trim().is_empty()).peekable();
        let read = |(nth, part)| {
            let is_last = nth + 1 == answer.parts.len();
            read_text(part, &mut lines, is_last).unwrap_or(Content::Unread)
        };
        let parts = answer.parts.iter().enumerate().map(read).collect();
        Self { parts, has_extra: lines.next().is_some() }
    }
}

/// A part of cells takes lines until it has as many as are due, whatever their rows' lengths. The
/// last part takes all that are left.
fn read_text<'a>(
    part: &Part,
    lines: &mut Peekable<impl Iterator<Item = &'a str>>,
    is_last: bool,
) -> Option<Content> {
    if let Body::Empty { .. } = part.body {
        return Some(part.content());
    }
    lines.peek()?;
    let due = if is_last { u128::MAX } else { part.cells() };
    let mut rows = |padding| {
        let (mut rows, mut count) = (Rows::new(), 0);
        while let Some(line) = lines.next_if(|_| count < due) {
            let row = read_row(line, padding);
            count += row.len() as u128;
            rows.push(row);
        }
        rows
    };
    Some(match part.body {
        Body::Grid { padding, is_flat: false, .. } => Content::Grid(rows(padding)),
        Body::Grid { padding, .. } | Body::Values { padding, .. } => {
            Content::Sequence(rows(padding).concat())
        }
        Body::Path { text, .. } => {
            let positions = lines.take(due.try_into().unwrap_or(usize::MAX));
            Content::Path(positions.map(|line| text.read(line)).collect::<Option<_>>()?)
        }
        Body::Line { text, .. } => line_content(text, text.read(lines.next()?)?),
        Body::Empty { .. } => return None,
    })
}

/// A word that is no number keeps its place, so that the columns after it stay where they are.
fn read_row(line: &str, Padding { width, separator }: Padding) -> Vec<Value> {
    let characters: Vec<char> = line.trim_end().chars().collect();
    let fields = |width: usize| {
        let field = |field: &[char]| Value::read(field.iter().collect::<String>().trim());
        characters.chunks(width).map(field).collect()
    };
    match (separator, width) {
        ("", Width::Fixed(width)) if characters.len().is_multiple_of(width) => fields(width),
        ("", Width::Unpadded) if !characters.contains(&' ') => fields(1),
        _ if separator.trim().is_empty() => line.split_whitespace().map(Value::read).collect(),
        _ => line.split(separator.trim()).map(|word| Value::read(word.trim())).collect(),
    }
}

fn line_content(text: &Template, values: Vec<Value>) -> Content {
    if is_position(text) { Content::Position(values) } else { Content::Line(values) }
}

fn read_json(part: &Part, json: &Json) -> Option<Content> {
    let rows = || json.as_array()?.iter().map(json_values).collect::<Option<Rows>>();
    Some(match part.body {
        Body::Grid { is_flat: false, .. } | Body::Empty { is_flat: false } => {
            Content::Grid(rows()?)
        }
        Body::Grid { .. } | Body::Values { .. } | Body::Empty { .. } => {
            Content::Sequence(json_values(json)?)
        }
        Body::Path { .. } => Content::Path(rows()?),
        Body::Line { text, .. } => match text.slots().count() {
            0 => (serde_json::from_str::<Json>(&text.filled(&[])).ok()? == *json)
                .then(|| Content::Line(Vec::new()))?,
            1 => line_content(text, vec![json_value(json)?]),
            _ => line_content(text, json_values(json)?),
        },
    })
}

fn json_values(json: &Json) -> Option<Vec<Value>> {
    json.as_array()?.iter().map(json_value).collect()
}

fn json_value(json: &Json) -> Option<Value> {
    match json {
        Json::Array(_) | Json::Object(_) => None,
        Json::String(word) => Some(Value::Word(word.as_str().into())),
        other => Some(Value::read(&other.to_string())),
    }
}
