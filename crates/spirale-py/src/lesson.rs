use std::path::PathBuf;

use pyo3::prelude::*;
use spirale_cli::embed;
use spirale_text::error::Result;

use crate::refusal::Reader;

/// A lesson in each of its forms.
#[pyclass(frozen, get_all, module = "spirale._core")]
pub struct Lesson {
    text: String,
    html: String,
    json: String,
    source: Option<String>,
}

#[pymethods]
impl Lesson {
    #[new]
    fn new(py: Python<'_>, request: &str, lang: Reader) -> PyResult<Self> {
        lang.told(py.detach(|| -> Result<Self> {
            let tutorial = embed::lesson(request)?;
            Ok(Self {
                text: tutorial.text(lang.0, false),
                html: tutorial.page(lang.0),
                json: tutorial.json(lang.0),
                source: tutorial.source(lang.0),
            })
        }))
    }
}

#[pyfunction]
pub fn save_lesson(
    py: Python<'_>,
    request: &str,
    path: PathBuf,
    force: bool,
    lang: Reader,
) -> PyResult<()> {
    lang.told(py.detach(|| embed::save_lesson(request, path, force, lang.0)))
}
