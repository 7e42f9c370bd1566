//! Windows with few columns. Indices are worked out down each column, many rows at a time, so
//! that a row costs no more than formatting its numbers.

use std::{io, vec};

use super::sink::{Emit, Sink};
use super::style::Style;
use crate::series::{self, Series};
use crate::{Rect, Spiral};

const TILE_CELLS: u64 = 2048;
/// No spiral has this index.
const BLANK: u128 = u128::MAX;

pub fn write<S: Spiral>(spiral: &S, window: Rect, style: &Style, emit: Emit<'_>) -> io::Result<()> {
    let (cols, spacing) = (window.cols() as usize, spiral.spacing() as usize);
    let tile_rows = (TILE_CELLS / window.cols()).min(window.rows());
    let mut tile = vec![BLANK; tile_rows as usize * cols];
    let mut sink = Sink::new(emit);
    let mut done = 0;
    while done < window.rows() {
        let rows = tile_rows.min(window.rows() - done);
        let tile = &mut tile[..rows as usize * cols];
        tile.fill(BLANK);
        for col in 0..cols {
            let top = window.min.stepped((1, 0), done).stepped((0, 1), col as u64);
            let mut put = |(row, series): (u64, Series), stride: usize| {
                let mut at = row as usize * cols + col;
                for index in series.indices() {
                    tile[at] = index;
                    at += stride * cols;
                }
            };
            if spiral.alternates() {
                let strand = |parity| series::along_every_second(spiral, top, (1, 0), rows, parity);
                (0..2).flat_map(strand).for_each(|series| put(series, 2));
            } else {
                series::along(spiral, top, (1, 0), rows).for_each(|series| put(series, spacing));
            }
        }
        sink.reserve(tile.len() * style.widest_field + rows as usize * 5);
        let ends = (done == 0, done + rows == window.rows());
        sink.end = put_tile(&mut sink.buffer, sink.end, tile, cols, style, ends);
        done += rows;
        if sink.is_full() || done == window.rows() {
            sink.flush(u128::from(done) * cols as u128)?;
        }
    }
    Ok(())
}

#[inline(never)]
fn put_tile(
    buffer: &mut [u8],
    mut end: usize,
    tile: &[u128],
    cols: usize,
    style: &Style,
    (first_tile, last_tile): (bool, bool),
) -> usize {
    let last_row = tile.len() / cols - 1;
    for (nth, row) in tile.chunks_exact(cols).enumerate() {
        end = style.put_row_start(buffer, end, first_tile && nth == 0);
        let mut kept = end;
        for &index in row {
            if index != BLANK {
                end = style.put_number(buffer, end, index);
            } else {
                end = style.put_blank(buffer, end);
                if !style.keeps_trailing_blanks {
                    continue;
                }
            }
            kept = end - 1;
        }
        end = style.put_row_end(buffer, kept, last_tile && nth == last_row);
    }
    end
}
