use pyo3::prelude::*;
use spirale_cli::embed;

use crate::refusal::Reader;

/// As JSON and as text.
#[pyfunction]
pub fn ray(py: Python<'_>, request: &str, lang: Reader) -> PyResult<(String, String)> {
    lang.told(py.detach(|| embed::ray(request).map(|ray| (ray.json(), ray.text(lang.0)))))
}
