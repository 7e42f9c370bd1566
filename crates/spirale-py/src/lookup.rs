//! `at` and `find`, for one value and for arrays.

use numpy::{PyReadonlyArray1, PyReadwriteArray1};
use pyo3::prelude::*;
use pyo3::types::PyInt;
use spirale::{AnySpiral, Cell, Number, Spiral};
use spirale_cli::embed;
use spirale_text::error::Result;
use spirale_text::input::{narrow_coordinate, parse_number, signed};
use spirale_text::refusals;
use spirale_views::spiral::Numbered;

use crate::parts::{each_part, rows_in_a_part};
use crate::refusal::Reader;

refusals! {
    enum ArrayError {
        PastInt64 { number: Number } =>
            cause("{number} does not fit in an int64 array",
                  "{number}[은] int64 배열에 담을 수 없습니다"),
            fix("at and find are exact for one value at a time",
                "at과 find에 값을 하나씩 주면 정확한 답을 얻을 수 있습니다");
    }
}

pub fn int64(number: Number) -> Result<i64> {
    let narrow = signed(number).and_then(|wide| i64::try_from(wide).ok());
    narrow.ok_or_else(|| ArrayError::PastInt64 { number }.into())
}

#[pyclass(frozen, module = "spirale._core")]
pub struct Lookup {
    numbered: Numbered,
    lang: Reader,
}

#[pymethods]
impl Lookup {
    #[new]
    fn new(request: &str, lang: Reader) -> PyResult<Self> {
        Ok(Self { numbered: lang.told(embed::spiral(request))?, lang })
    }

    fn at<'py>(
        &self,
        row: &Bound<'py, PyInt>,
        col: &Bound<'py, PyInt>,
    ) -> PyResult<Bound<'py, PyInt>> {
        let coordinate = |value| self.lang.told(narrow_coordinate(self.number(value)?));
        let number = self.lang.told(self.number_in(coordinate(row)?, coordinate(col)?))?;
        Ok(match signed(number) {
            Some(number) => number.into_pyobject(row.py())?,
            None => number.magnitude().into_pyobject(row.py())?,
        })
    }

    fn find(&self, number: &Bound<'_, PyInt>) -> PyResult<(i64, i64)> {
        let (_, cell) = self.lang.told(self.numbered.find(self.number(number)?))?;
        Ok(self.numbered.shown(cell).into())
    }

    fn at_each(
        &self,
        py: Python<'_>,
        rows: PyReadonlyArray1<'_, i64>,
        cols: PyReadonlyArray1<'_, i64>,
        mut numbers: PyReadwriteArray1<'_, i64>,
    ) -> PyResult<()> {
        let (rows, cols, numbers) = (rows.as_slice()?, cols.as_slice()?, numbers.as_slice_mut()?);
        let len = rows_in_a_part(numbers.len(), 1);
        let parts = rows.chunks(len).zip(cols.chunks(len)).zip(numbers.chunks_mut(len));
        self.lang.told(py.detach(|| {
            each_part(parts, |_, ((rows, cols), numbers)| match self.numbered.spiral {
                // The usual spiral gets a loop of its own, in which nothing asks for the shape.
                AnySpiral::Endless(spiral) => self.number_all(spiral, rows, cols, numbers),
                spiral => self.number_all(spiral, rows, cols, numbers),
            })
        }))
    }

    fn find_each(
        &self,
        py: Python<'_>,
        numbers: PyReadonlyArray1<'_, i64>,
        mut rows: PyReadwriteArray1<'_, i64>,
        mut cols: PyReadwriteArray1<'_, i64>,
    ) -> PyResult<()> {
        let (rows, cols) = (rows.as_slice_mut()?, cols.as_slice_mut()?);
        let numbers = numbers.as_slice()?;
        let len = rows_in_a_part(numbers.len(), 1);
        let parts = numbers.chunks(len).zip(rows.chunks_mut(len).zip(cols.chunks_mut(len)));
        self.lang.told(py.detach(|| {
            each_part(parts, |_, (numbers, (rows, cols))| match self.numbered.spiral {
                AnySpiral::Endless(spiral) => self.place_all(spiral, numbers, rows, cols),
                spiral => self.place_all(spiral, numbers, rows, cols),
            })
        }))
    }
}

impl Lookup {
    fn number(&self, value: &Bound<'_, PyInt>) -> PyResult<Number> {
        match value.extract::<i64>() {
            Ok(small) => Ok(small.into()),
            Err(_) => self.lang.told(parse_number(&value.str()?.to_cow()?)),
        }
    }

    fn number_in(&self, row: i64, col: i64) -> Result<Number> {
        let cell =
            self.numbered.cell(narrow_coordinate(row.into())?, narrow_coordinate(col.into())?);
        Ok(self.numbered.numbering.number(self.numbered.index_of(cell)?))
    }

    #[inline(never)]
    fn number_all(
        &self,
        spiral: impl Spiral,
        rows: &[i64],
        cols: &[i64],
        numbers: &mut [i64],
    ) -> Result {
        let (base, start) = (self.numbered.base, self.narrow_start());
        let quickly = |row: i64, col: i64| {
            // Only a grid has a base, and a wrapped cell is outside every grid.
            let cell = Cell::new(row.wrapping_sub(base), col.wrapping_sub(base));
            i64::try_from(spiral.index_of(cell)?).ok()?.checked_add(start?)
        };
        for ((&row, &col), number) in rows.iter().zip(cols).zip(numbers) {
            *number = quickly(row, col).map_or_else(|| self.number_slowly(row, col), Ok)?;
        }
        Ok(())
    }

    #[cold]
    fn number_slowly(&self, row: i64, col: i64) -> Result<i64> {
        int64(self.number_in(row, col)?)
    }

    #[cold]
    fn place_slowly(&self, number: i64) -> Result<Cell> {
        Ok(self.numbered.find(number.into())?.1)
    }

    fn narrow_start(&self) -> Option<i64> {
        self.numbered.numbering.start().try_into().ok()
    }

    #[inline(never)]
    fn place_all(
        &self,
        spiral: impl Spiral,
        numbers: &[i64],
        rows: &mut [i64],
        cols: &mut [i64],
    ) -> Result {
        let (base, start) = (self.numbered.base, self.narrow_start());
        let quickly =
            |number: i64| spiral.cell_at(u64::try_from(number.checked_sub(start?)?).ok()?.into());
        for ((&number, row), col) in numbers.iter().zip(rows).zip(cols) {
            let cell = quickly(number).map_or_else(|| self.place_slowly(number), Ok)?;
            (*row, *col) = (cell.row + base, cell.col + base);
        }
        Ok(())
    }
}
