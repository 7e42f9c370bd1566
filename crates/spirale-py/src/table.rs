//! `unroll` and `roll` for arrays of any type, whose items are only bytes here.

use numpy::{PyReadonlyArray1, PyReadwriteArray1};
use pyo3::prelude::*;
use spirale::{AnySpiral, Rect, Spiral};
use spirale_cli::embed;
use spirale_tutor::shapes::Outline;

use crate::refusal::{Reader, Words};

/// A ring's column is copied so many rows at a time. The next ring then finds them in the cache.
const BAND: i64 = 128;

#[pyfunction]
pub fn is_rectangle(words: Words, lang: Reader) -> PyResult<bool> {
    Ok(lang.told(embed::table_outline(&words))? == Outline::Rectangle)
}

#[pyfunction]
pub fn size_to_roll(words: Words, count: u64, lang: Reader) -> PyResult<(u64, u64)> {
    Ok(embed::size_to_roll(lang.told(embed::table_outline(&words))?, count.max(1)))
}

#[pyclass(frozen, module = "spirale._core")]
pub struct Table {
    spiral: AnySpiral,
    bounds: Rect,
}

#[pymethods]
impl Table {
    /// The words are those of `grid`.
    #[new]
    fn new(words: Words, lang: Reader) -> PyResult<Self> {
        let (numbered, bounds) = lang.told(embed::grid(&words))?;
        Ok(Self { spiral: numbered.spiral, bounds })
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
        let cols = || self.band(row, 1).into_iter().flat_map(|row| self.spiral.within(row));
        (cols().map(|cell| cell.col).min().unwrap_or(0), cols().count())
    }

    fn unroll(
        &self,
        py: Python<'_>,
        table: PyReadonlyArray1<'_, u8>,
        mut list: PyReadwriteArray1<'_, u8>,
    ) -> PyResult<()> {
        let (table, list) = (table.as_slice()?, list.as_slice_mut()?);
        let item = table.len() / self.bounds.area() as usize;
        py.detach(|| self.copy::<true>(table, list, item));
        Ok(())
    }

    fn roll(
        &self,
        py: Python<'_>,
        list: PyReadonlyArray1<'_, u8>,
        mut table: PyReadwriteArray1<'_, u8>,
    ) -> PyResult<()> {
        let (list, table) = (list.as_slice()?, table.as_slice_mut()?);
        let item = table.len() / self.bounds.area() as usize;
        py.detach(|| self.copy::<false>(list, table, item));
        Ok(())
    }
}

impl Table {
    fn band(&self, top: i64, rows: i64) -> Option<Rect> {
        Rect::new((top, 0), (top.saturating_add(rows - 1), self.bounds.bottom_right().col)).ok()
    }

    /// A constant size turns each item's copy into one move.
    fn copy<const FROM_TABLE: bool>(&self, from: &[u8], to: &mut [u8], item: usize) {
        match item {
            1 => self.copy_items::<FROM_TABLE>(from, to, 1),
            2 => self.copy_items::<FROM_TABLE>(from, to, 2),
            3 => self.copy_items::<FROM_TABLE>(from, to, 3),
            4 => self.copy_items::<FROM_TABLE>(from, to, 4),
            8 => self.copy_items::<FROM_TABLE>(from, to, 8),
            _ => self.copy_items::<FROM_TABLE>(from, to, item),
        }
    }

    #[inline(always)]
    fn copy_items<const FROM_TABLE: bool>(&self, from: &[u8], to: &mut [u8], item: usize) {
        let cols = self.bounds.cols() as i64;
        let tops = (0..self.bounds.rows() as i64).step_by(BAND as usize);
        let bands = tops.filter_map(|top| self.band(top, BAND));
        for run in bands.flat_map(|band| self.spiral.within(band).runs()) {
            let mut in_table = (run.first().row * cols + run.first().col) as usize;
            let step = (run.step().0 * cols + run.step().1) as isize;
            for in_list in run.indices().start as usize..run.indices().end as usize {
                let (source, target) =
                    if FROM_TABLE { (in_table, in_list) } else { (in_list, in_table) };
                to[target * item..][..item].copy_from_slice(&from[source * item..][..item]);
                in_table = in_table.wrapping_add_signed(step);
            }
        }
    }
}
