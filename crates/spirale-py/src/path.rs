use numpy::PyReadwriteArray1;
use pyo3::prelude::*;
use spirale::Cell;
use spirale_cli::embed;
use spirale_views::spiral::{Itinerary, Leg};

use crate::refusal::Reader;

#[pyclass(module = "spirale._core")]
pub struct Path {
    itinerary: Itinerary,
    /// The leg that is being listed, and how many of its cells are done.
    current: Option<(Leg, u64)>,
    lang: Reader,
}

#[pymethods]
impl Path {
    #[new]
    fn new(request: &str, lang: Reader) -> PyResult<Self> {
        Ok(Self { itinerary: lang.told(embed::path(request))?, current: None, lang })
    }

    /// What the user calls the first row and column.
    #[getter]
    fn base(&self) -> i64 {
        self.itinerary.numbered.base
    }

    /// An upper bound. It refuses a path with no end.
    fn most_cells(&self) -> PyResult<u128> {
        self.lang.told(self.itinerary.most_cells())
    }

    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    /// One step under the interpreter's lock, so threads that share a path lose no cell.
    fn __next__(&mut self) -> Option<(i64, i64)> {
        self.next_cell().map(Cell::into)
    }

    /// Gives how many cells it wrote.
    fn write(
        &mut self,
        py: Python<'_>,
        mut rows: PyReadwriteArray1<'_, i64>,
        mut cols: PyReadwriteArray1<'_, i64>,
    ) -> PyResult<usize> {
        let places = rows.as_slice_mut()?.iter_mut().zip(cols.as_slice_mut()?);
        Ok(py.detach(|| {
            let pairs = places.zip(std::iter::from_fn(|| self.next_cell()));
            pairs.map(|((row, col), cell)| (*row, *col) = cell.into()).count()
        }))
    }
}

impl Path {
    #[inline]
    fn next_cell(&mut self) -> Option<Cell> {
        let (leg, done) = match self.current {
            Some((leg, done)) if done < leg.len => (leg, done),
            _ => (self.itinerary.next()?, 0),
        };
        self.current = Some((leg, done + 1));
        Some(self.itinerary.numbered.shown(leg.cell(done)))
    }
}
