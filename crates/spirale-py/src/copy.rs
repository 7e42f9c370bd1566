//! Copies between a table and its list. An item of any type is only bytes here.

use std::ops::Range;

use spirale::{AnySpiral, Rect, Run, Spiral};
use spirale_text::error::Result;

use crate::parts::{each_part, rows_in_a_part};

/// A ring's column is copied so many rows at a time. The next ring then finds them in the cache.
const BAND: usize = 384;

/// Calls the method with `item` as a constant where it is a usual size, so that a copy is one move.
macro_rules! by_item_size {
    ($part:ident.$method:ident($($argument:expr),+)) => {
        match $part.layout.item {
            1 => $part.$method(1, $($argument),+),
            2 => $part.$method(2, $($argument),+),
            3 => $part.$method(3, $($argument),+),
            4 => $part.$method(4, $($argument),+),
            8 => $part.$method(8, $($argument),+),
            item => $part.$method(item, $($argument),+),
        }
    };
}

#[derive(Clone, Copy)]
pub struct Layout {
    pub spiral: AnySpiral,
    pub rows: usize,
    pub cols: usize,
    /// In bytes, from 1.
    pub item: usize,
}

impl Layout {
    pub fn unroll(self, table: &[u8], list: &mut [u8]) -> Result {
        let len = rows_in_a_part(list.len() / self.item, 1);
        each_part(list.chunks_mut(len * self.item), |nth, list| {
            let indices = nth * len..nth * len + list.len() / self.item;
            let part = Share { layout: self, rows: 0..self.rows, indices };
            by_item_size!(part.read(table, list))
        })
    }

    pub fn roll(self, list: &[u8], table: &mut [u8]) -> Result {
        let (len, row_bytes) = (rows_in_a_part(self.rows, self.cols), self.cols * self.item);
        each_part(table.chunks_mut(len * row_bytes), |nth, table| {
            let rows = nth * len..nth * len + table.len() / row_bytes;
            let part = Share { layout: self, rows, indices: 0..list.len() / self.item };
            by_item_size!(part.write(list, table))
        })
    }
}

/// The cells that are both in some rows of the table and in a stretch of the list.
struct Share {
    layout: Layout,
    rows: Range<usize>,
    indices: Range<usize>,
}

impl Share {
    #[inline(always)]
    fn read(&self, item: usize, table: &[u8], list: &mut [u8]) -> Result {
        for run in self.runs()? {
            let (mut place, step, stretch) = self.places(run);
            for target in list[stretch.start * item..stretch.end * item].chunks_exact_mut(item) {
                target.copy_from_slice(&table[place * item..][..item]);
                place = place.wrapping_add_signed(step);
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn write(&self, item: usize, list: &[u8], table: &mut [u8]) -> Result {
        for run in self.runs()? {
            let (mut place, step, stretch) = self.places(run);
            for source in list[stretch.start * item..stretch.end * item].chunks_exact(item) {
                table[place * item..][..item].copy_from_slice(source);
                place = place.wrapping_add_signed(step);
            }
        }
        Ok(())
    }

    fn runs(&self) -> Result<impl Iterator<Item = Run>> {
        let band = |top: usize| {
            let bottom = (top + BAND).min(self.rows.end) - 1;
            Rect::new((top as i64, 0), (bottom as i64, self.layout.cols as i64 - 1))
        };
        let bands: Vec<Rect> =
            self.rows.clone().step_by(BAND).map(band).collect::<std::result::Result<_, _>>()?;
        let walk = self.layout.spiral.walk(self.indices.start as u128..self.indices.end as u128);
        Ok(bands.into_iter().flat_map(move |band| walk.clone().within(band).runs()))
    }

    /// Within this part: a run's first place in the table, its step there, and its stretch.
    fn places(&self, run: Run) -> (usize, isize, Range<usize>) {
        let (first, cols) = (run.first(), self.layout.cols);
        let start = run.indices().start as usize - self.indices.start;
        (
            (first.row as usize - self.rows.start) * cols + first.col as usize,
            (run.step().0 * cols as i64 + run.step().1) as isize,
            start..start + run.cell_count() as usize,
        )
    }
}
