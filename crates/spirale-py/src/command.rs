//! The calls that take over their process.

use std::path::PathBuf;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use spirale_cli::embed;
use spirale_text::named::Named;

use crate::refusal::{Reader, Words};

/// Gives the exit status.
#[pyfunction]
pub fn main(py: Python<'_>, words: Words, python: PathBuf) -> u8 {
    embed::prefer_python(python);
    py.detach(|| spirale_cli::run(words))
}

/// As JSON.
#[pyfunction]
pub fn report(words: Words, cell: Option<&str>, lang: Reader, python: PathBuf) -> PyResult<String> {
    embed::prefer_python(python);
    let report = embed::report(&words, cell, lang.0);
    match cell {
        // A cell's first line has the command's own options.
        Some(_) => report.map_err(|error| PyValueError::new_err(error.message(lang.0))),
        None => lang.told(report),
    }
    .map(|forms| forms.to_string())
}

/// That of the locale.
#[pyfunction]
pub fn language() -> &'static str {
    embed::locale().name()
}
