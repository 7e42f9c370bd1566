//! Reads and fills a matrix in spiral order, without allocating.
//!
//! The spiral is a [`Grid`](crate::Grid) or a [`Triangle`](crate::Triangle) of the matrix's size.
//!
//! ```text
//! a b c
//! d e f    read: a b c f e d
//! ```
//! ```
//! use spirale::{Grid, table};
//!
//! let grid = Grid::new(2, 3)?;
//! let mut matrix = ['a', 'b', 'c', 'd', 'e', 'f'];
//! assert_eq!(table::read(grid, &matrix)?.collect::<String>(), "abcfed");
//!
//! table::fill(grid, &mut matrix, '1'..)?;
//! assert_eq!(matrix, ['1', '2', '3', '6', '5', '4']);
//! # Ok::<(), spirale::Error>(())
//! ```

pub use crate::fill::{Integer, fill_numbers};
use crate::iter::Exact;
use crate::{Error, Spiral};

/// The values of a row-major slice in spiral order. Each takes constant time.
///
/// # Errors
/// [`Error::TableSize`] unless the slice has rows × columns values.
pub fn read<S: Spiral, T>(
    spiral: S,
    table: &[T],
) -> Result<impl DoubleEndedIterator<Item = &T> + ExactSizeIterator + Clone, Error> {
    Ok(offsets(spiral, table.len())?.map(|offset| &table[offset]))
}

/// Writes `values` into a row-major slice in spiral order until either ends, and returns how many
/// it wrote. It takes no value that it does not write.
///
/// # Errors
/// [`Error::TableSize`] unless the slice has rows × columns values. Nothing is written then.
pub fn fill<S: Spiral, T>(
    spiral: S,
    table: &mut [T],
    values: impl IntoIterator<Item = T>,
) -> Result<usize, Error> {
    let pairs = offsets(spiral, table.len())?.zip(values);
    Ok(pairs.map(|(offset, value)| table[offset] = value).count())
}

fn offsets<S: Spiral>(
    spiral: S,
    len: usize,
) -> Result<impl DoubleEndedIterator<Item = usize> + ExactSizeIterator + Clone, Error> {
    let bounds = spiral.bounds().filter(|bounds| bounds.area() == len as u128);
    let cols = bounds.ok_or(Error::TableSize)?.cols() as usize;
    Ok(Exact(spiral.cells()).map(move |cell| cell.row as usize * cols + cell.col as usize))
}

/// Like [`read`], for a view with any strides.
///
/// # Errors
/// [`Error::TableSize`] unless the view has the spiral's rows and columns.
#[cfg(feature = "ndarray")]
pub fn read_view<S: Spiral, T>(
    spiral: S,
    view: ndarray::ArrayView2<'_, T>,
) -> Result<impl DoubleEndedIterator<Item = &T> + ExactSizeIterator + Clone, Error> {
    // Indexing would borrow from the closure's view. This borrows from the array behind it.
    Ok(positions(spiral, view.dim())?.map(move |at| ndarray::IndexLonger::index(&view, at)))
}

/// Like [`fill`], for a view with any strides.
///
/// # Errors
/// [`Error::TableSize`] unless the view has the spiral's rows and columns.
#[cfg(feature = "ndarray")]
pub fn fill_view<S: Spiral, T>(
    spiral: S,
    mut view: ndarray::ArrayViewMut2<'_, T>,
    values: impl IntoIterator<Item = T>,
) -> Result<usize, Error> {
    Ok(positions(spiral, view.dim())?.zip(values).map(|(at, value)| view[at] = value).count())
}

#[cfg(feature = "ndarray")]
fn positions<S: Spiral>(
    spiral: S,
    (rows, cols): (usize, usize),
) -> Result<impl DoubleEndedIterator<Item = [usize; 2]> + ExactSizeIterator + Clone, Error> {
    let size = spiral.bounds().map(|bounds| (bounds.rows(), bounds.cols()));
    if size != Some((rows as u64, cols as u64)) {
        return Err(Error::TableSize);
    }
    Ok(Exact(spiral.cells()).map(|cell| [cell.row as usize, cell.col as usize]))
}
