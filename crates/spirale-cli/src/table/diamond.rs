//! The rows of a diamond, whose lengths are known only once the last has been read.

use spirale_text::error::Result;

use super::errors::{TableError, count_of};
use super::values::Values;

/// A row as it was read.
pub struct Row {
    pub line: u64,
    pub len: usize,
}

/// For each row, where its first cell is among the values. A row holds just its cells, or has
/// empty values round them.
pub fn first_cells(rows: &[Row], values: &Values) -> Result<Vec<usize>> {
    let mut start = 0;
    let first_cell = |(nth, &Row { line, len }): (usize, &Row)| {
        let (margin, row) = (margin(nth, rows.len()), start..start + len);
        let due = rows.len() - 2 * margin;
        let first = if len == due { row.start } else { row.start + margin };
        let mut outside = row.clone().filter(|at| !(first..first + due).contains(at));
        start = row.end;
        if first + due > row.end || outside.any(|at| !values.get(at).is_empty()) {
            let (values, rows) = (count_of(len), rows.len());
            return Err(TableError::NotADiamond { line, values, rows, due }.into());
        }
        Ok(first)
    };
    if rows.len().is_multiple_of(2) {
        return Err(TableError::EvenDiamond { rows: rows.len() }.into());
    }
    rows.iter().enumerate().map(first_cell).collect()
}

/// The places before the first cell of a row.
#[inline]
pub fn margin(row: usize, rows: usize) -> usize {
    row.abs_diff(rows / 2)
}
