//! Our errors as Python's, with each setting worded as a keyword.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use spirale_text::error::Result;
use spirale_text::lang::Lang;
use spirale_text::named::Named;
use spirale_text::setting::Mention;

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
        result.map_err(|error| PyValueError::new_err(error.message_with(self.0, as_keyword)))
    }
}

fn as_keyword(Mention { name, values }: &Mention) -> String {
    let keyword = if *name == "from" { "from_".into() } else { name.replace('-', "_") };
    let literal = |value: &&str| match value.starts_with(|c: char| c.is_lowercase() || c == '@') {
        true => format!("{value:?}"),
        false => value.to_string(),
    };
    match &Vec::from_iter(values.iter().map(literal))[..] {
        [] => keyword,
        [value] => format!("{keyword}={value}"),
        values => format!("{keyword}=({})", values.join(", ")),
    }
}
