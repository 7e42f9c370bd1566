//! JSON arrays, also after LeetCode's `matrix =`. Numbers keep their spelling.

use serde::Deserializer as _;
use serde::de::{Error as _, SeqAccess, Visitor};
use serde_json::value::RawValue;
use spirale_text::error::{Error, Result};

use super::builder::{Builder, Table};
use super::errors::TableError;

/// The text from its first `[`, if only a name and `=` come before that.
fn array_in(text: &str) -> Option<&str> {
    let (label, array) = text.split_at(text.find('[')?);
    let label = label.trim();
    let is_name = |name: &str| name.chars().all(|c| c.is_alphanumeric() || " _:".contains(c));
    (label.is_empty() || label.strip_suffix('=').is_some_and(is_name)).then_some(array)
}

/// A CSV cell may start with `[` too, so what follows must be JSON as far as the sample goes.
pub fn begins(sample: &str) -> bool {
    array_in(sample).is_some_and(|array| {
        let nested = array[1..].trim_start().starts_with(['[', '{']);
        nested
            || serde_json::from_str::<&RawValue>(array)
                .map_or_else(|error| error.is_eof(), |_| true)
    })
}

pub fn read(text: &str, mut builder: Builder) -> Result<Table> {
    let array = array_in(text).unwrap_or(text);
    let (mut line, mut counted) = (1, 0);
    let mut line_of = |part: &str| {
        let offset = part.as_ptr() as usize - text.as_ptr() as usize;
        line += memchr::memchr_iter(b'\n', &text.as_bytes()[counted..offset]).count() as u64;
        counted = offset;
        line
    };
    each_item(array, |item| {
        let line = line_of(item);
        let added = if item.starts_with('[') {
            each_item(item, |value| add(&mut builder, value))
        } else {
            add(&mut builder, item)
        };
        added.map_err(|error| error.on_line(line))?;
        builder.end_row(line)
    })?;
    builder.finish()
}

fn add(builder: &mut Builder, json: &str) -> Result {
    match json.as_bytes() {
        [b'[' | b'{', ..] => Err(TableError::NestedJson.into()),
        b"null" => builder.value(b""),
        [b'"', inside @ .., b'"'] if !inside.contains(&b'\\') => builder.value(inside),
        [b'"', ..] => {
            builder.value(serde_json::from_str::<String>(json).map_err(invalid)?.as_bytes())
        }
        spelled => builder.value(spelled),
    }
}

fn invalid(error: serde_json::Error) -> Error {
    TableError::InvalidJson {
        line: error.line(),
        column: error.column(),
        detail: error.to_string(),
    }
    .into()
}

/// Calls `take` with the text of each item, without holding them all.
fn each_item<'a>(array: &'a str, take: impl FnMut(&'a str) -> Result) -> Result {
    let mut refused = None;
    let mut parser = serde_json::Deserializer::from_str(array);
    let parsed =
        parser.deserialize_seq(Items { take, refused: &mut refused }).and_then(|()| parser.end());
    parsed.map_err(|error| refused.unwrap_or_else(|| invalid(error)))
}

struct Items<'r, F> {
    take: F,
    refused: &'r mut Option<Error>,
}

impl<'a, F: FnMut(&'a str) -> Result> Visitor<'a> for Items<'_, F> {
    type Value = ();

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("an array")
    }

    fn visit_seq<A: SeqAccess<'a>>(mut self, mut items: A) -> std::result::Result<(), A::Error> {
        while let Some(item) = items.next_element::<&RawValue>()? {
            if let Err(error) = (self.take)(item.get()) {
                *self.refused = Some(error);
                return Err(A::Error::custom("refused"));
            }
        }
        Ok(())
    }
}
