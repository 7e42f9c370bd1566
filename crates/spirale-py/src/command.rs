//! The calls that take over their process.

use std::ffi::OsString;
use std::path::PathBuf;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use spirale_cli::embed;
use spirale_text::named::Named;

use crate::refusal::Reader;

/// Gives the exit status.
#[pyfunction]
pub fn main(py: Python<'_>, words: Vec<OsString>, python: PathBuf) -> u8 {
    embed::prefer_python(python);
    py.detach(|| spirale_cli::run(words))
}

/// As JSON.
#[pyfunction]
pub fn report(
    request: &str,
    source: Option<PathBuf>,
    command: Vec<OsString>,
    lang: Reader,
    python: PathBuf,
) -> PyResult<String> {
    embed::prefer_python(python);
    Ok(lang.told(embed::report(request, source, command, lang.0))?.to_string())
}

/// A cell's first line has the command's own options, and so do its errors.
#[pyfunction]
pub fn report_on_cell(
    words: Vec<OsString>,
    cell: &str,
    lang: Reader,
    python: PathBuf,
) -> PyResult<String> {
    embed::prefer_python(python);
    let report = embed::report_on_cell(&words, cell, lang.0);
    Ok(report.map_err(|error| PyValueError::new_err(error.message(lang.0)))?.to_string())
}

/// That of the locale.
#[pyfunction]
pub fn language() -> &'static str {
    embed::locale().name()
}
