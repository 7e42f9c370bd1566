//! `unroll` and `roll`.

use numpy::{PyReadonlyArray1, PyReadwriteArray1};
use pyo3::prelude::*;
use spirale::{AnySpiral, Rect, Spiral};
use spirale_cli::embed;
use spirale_views::shapes::Outline;

use crate::copy::Layout;
use crate::refusal::Reader;

#[pyfunction]
pub fn is_rectangle(request: &str, lang: Reader) -> PyResult<bool> {
    Ok(lang.told(embed::table_outline(request))? == Outline::Rectangle)
}

#[pyfunction]
pub fn size_to_roll(request: &str, count: u64, lang: Reader) -> PyResult<(u64, u64)> {
    Ok(embed::size_to_roll(lang.told(embed::table_outline(request))?, count.max(1)))
}

#[pyclass(frozen, module = "spirale._core")]
pub struct Table {
    spiral: AnySpiral,
    bounds: Rect,
    lang: Reader,
}

#[pymethods]
impl Table {
    /// The request is that of `grid`.
    #[new]
    fn new(request: &str, lang: Reader) -> PyResult<Self> {
        let (numbered, bounds) = lang.told(embed::grid(request))?;
        Ok(Self { spiral: numbered.spiral, bounds, lang })
    }

    #[getter]
    fn size(&self) -> (u64, u64) {
        (self.bounds.rows(), self.bounds.cols())
    }

    #[getter]
    fn cell_count(&self) -> u128 {
        self.spiral.cells().remaining()
    }

    /// The columns of a row's cells: the first, and how many there are.
    fn columns(&self, row: i64) -> (i64, usize) {
        let line = Rect::new((row, 0), (row, self.bounds.bottom_right().col)).ok();
        let cols = || line.into_iter().flat_map(|line| self.spiral.within(line));
        (cols().map(|cell| cell.col).min().unwrap_or(0), cols().count())
    }

    fn unroll(
        &self,
        py: Python<'_>,
        table: PyReadonlyArray1<'_, u8>,
        mut list: PyReadwriteArray1<'_, u8>,
    ) -> PyResult<()> {
        let (table, list) = (table.as_slice()?, list.as_slice_mut()?);
        self.lang.told(py.detach(|| self.layout(table).unroll(table, list)))
    }

    fn roll(
        &self,
        py: Python<'_>,
        list: PyReadonlyArray1<'_, u8>,
        mut table: PyReadwriteArray1<'_, u8>,
    ) -> PyResult<()> {
        let (list, table) = (list.as_slice()?, table.as_slice_mut()?);
        self.lang.told(py.detach(|| self.layout(table).roll(list, table)))
    }
}

impl Table {
    fn layout(&self, table: &[u8]) -> Layout {
        let (rows, cols) = (self.bounds.rows() as usize, self.bounds.cols() as usize);
        Layout { spiral: self.spiral, rows, cols, item: table.len() / (rows * cols) }
    }
}
