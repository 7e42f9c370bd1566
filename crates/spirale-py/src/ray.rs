use pyo3::prelude::*;
use spirale_cli::embed;

use crate::refusal::{Reader, Words};

/// As JSON and as text.
#[pyfunction]
pub fn ray(py: Python<'_>, words: Words, lang: Reader) -> PyResult<(String, String)> {
    lang.told(py.detach(|| embed::ray(&words).map(|ray| (ray.json(), ray.text(lang.0)))))
}
