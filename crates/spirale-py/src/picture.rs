use std::path::{Path, PathBuf};

use pyo3::prelude::*;
use spirale_cli::embed;
use spirale_text::error::Result;
use spirale_views::draw::{self, Brief, Kind};

use crate::refusal::Reader;

#[pyclass(frozen, module = "spirale._core")]
pub struct Picture {
    brief: Brief,
    cell: Option<u32>,
}

#[pymethods]
impl Picture {
    /// Refuses now what no kind of picture can show.
    #[new]
    fn new(py: Python<'_>, request: &str, is_grid: bool, lang: Reader) -> PyResult<Self> {
        let parse = if is_grid { embed::grid_picture } else { embed::window_picture };
        lang.told(py.detach(|| {
            let (brief, cell) = parse(request, lang.0)?;
            if draw::Picture::new(&brief, Kind::Svg, cell).is_err() {
                draw::Picture::new(&brief, Kind::Png, cell)?;
            }
            Ok(Self { brief, cell })
        }))
    }

    /// What a file of this name would hold.
    fn contents(&self, py: Python<'_>, name: PathBuf) -> PyResult<Vec<u8>> {
        Reader(self.brief.lang).told(py.detach(|| self.drawn(&name)))
    }

    fn save(&self, py: Python<'_>, path: PathBuf) -> PyResult<()> {
        Reader(self.brief.lang).told(py.detach(|| embed::save(&path, &self.drawn(&path)?)))
    }
}

impl Picture {
    fn drawn(&self, name: &Path) -> Result<Vec<u8>> {
        let picture = draw::Picture::new(&self.brief, embed::picture_kind(name)?, self.cell)?;
        let mut bytes = Vec::new();
        picture.write(&mut bytes, &|_| ())?;
        Ok(bytes)
    }
}
