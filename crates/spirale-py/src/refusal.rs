//! Our errors as Python's, with the command's options spelled as keywords.

use std::ffi::OsString;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use spirale_text::error::Result;
use spirale_text::lang::Lang;
use spirale_text::named::Named;

/// What follows a command's name.
pub type Words = Vec<OsString>;

/// The language of a call.
#[derive(Clone, Copy)]
pub struct Reader(pub Lang);

impl FromPyObject<'_, '_> for Reader {
    type Error = PyErr;

    fn extract(name: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        Ok(Self(Lang::from_name(&name.extract::<String>()?).unwrap_or(Lang::En)))
    }
}

impl Reader {
    pub fn told<T>(self, result: Result<T>) -> PyResult<T> {
        result.map_err(|error| PyValueError::new_err(with_keywords(&error.message(self.0))))
    }
}

/// `--centre 1 1` becomes `centre=(1, 1)`. A line that spells out a command stays as it is.
fn with_keywords(message: &str) -> String {
    let reworded =
        |line: &str| if line.contains("spirale ") { line.into() } else { line_with_keywords(line) };
    Vec::from_iter(message.lines().map(reworded)).join("\n")
}

fn line_with_keywords(line: &str) -> String {
    let mut pieces = line.split("--");
    let mut done = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (name, rest) = split_while(piece, |c| c.is_ascii_lowercase() || c == '-');
        if name.is_empty() || !(done.is_empty() || done.ends_with(' ')) {
            done += &format!("--{piece}");
            continue;
        }
        let keyword = if name == "from" { "from_".into() } else { name.replace('-', "_") };
        let (values, rest) = leading_values(rest);
        done += &match &values[..] {
            [] => format!("{keyword}{rest}"),
            [value] => format!("{keyword}={value}{rest}"),
            values => format!("{keyword}=({}){rest}", values.join(", ")),
        };
    }
    done
}

/// The numbers, and the names of values such as `R1`, that a text begins with.
fn leading_values(mut text: &str) -> (Vec<&str>, &str) {
    let is_of_value = |c: char| c.is_ascii_digit() || c.is_ascii_uppercase();
    let mut values = Vec::new();
    while let Some((value, rest)) =
        text.strip_prefix(' ').map(|word| split_while(word, is_of_value))
        && !value.is_empty()
    {
        values.push(value);
        text = rest;
    }
    (values, text)
}

fn split_while(text: &str, test: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !test(c)).unwrap_or(text.len()))
}
