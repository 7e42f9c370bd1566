//! Windows with many columns, row by row, formatting almost nothing.
//!
//! Along a side the numbers count by one. Across the rings, each number is one more or one less
//! than a number in the row above, whose text is still in the buffer.

use core::ops::Range;
use std::io;
use std::vec::Vec;

use super::kernels::{Field, Kernels};
use super::sink::{Emit, PIECE, Sink};
use super::style::{SLACK, Style};
use super::woven::{self, Stretch};
use crate::series::{self, Series};
use crate::{Rect, Spiral};

/// A longer row is flushed as it grows, and so cannot serve the next one.
const LONGEST_KEPT_ROW: u128 = 4 << 20;
/// The kernels need four digits.
const KERNELS_FROM: u128 = 1000;
/// Fewer numbers than this are quicker to format.
const SHORTEST_KERNEL: u64 = 12;

/// Numbers whose text can be read back from the sink.
#[derive(Clone, Copy)]
struct Written {
    series: Series,
    start: usize,
    field_len: usize,
}

struct Writer<'a> {
    sink: Sink<'a>,
    style: &'a Style,
    spacing: u64,
    kernels: Kernels,
    keeps_rows: bool,
    this_row: Vec<Written>,
    row_above: Vec<Written>,
    above_is_flushed: bool,
    places_done: u128,
}

pub fn write<'a, S: Spiral>(
    spiral: &S,
    window: Rect,
    style: &'a Style,
    emit: Emit<'a>,
) -> io::Result<()> {
    let mut writer = Writer {
        sink: Sink::new(emit),
        style,
        spacing: spiral.spacing(),
        kernels: Kernels::default(),
        keeps_rows: u128::from(window.cols()) * style.widest_field as u128 <= LONGEST_KEPT_ROW,
        this_row: Vec::new(),
        row_above: Vec::new(),
        above_is_flushed: false,
        places_done: 0,
    };
    for row in 0..window.rows() {
        let (start, cols) = (window.min.stepped((1, 0), row), window.cols());
        let (is_first, is_last) = (row == 0, row + 1 == window.rows());
        if spiral.alternates() {
            writer.row(woven::row(spiral, start, cols).into_iter(), cols, is_first, is_last)?;
        } else {
            let straight = |(offset, series)| (offset, Stretch::Straight(series));
            let stretches = series::along(spiral, start, (0, 1), cols).map(straight);
            writer.row(stretches, cols, is_first, is_last)?;
        }
    }
    Ok(())
}

impl Writer<'_> {
    fn row(
        &mut self,
        row: impl Iterator<Item = (u64, Stretch)>,
        cols: u64,
        first: bool,
        last: bool,
    ) -> io::Result<()> {
        let places_after = self.places_done + u128::from(cols);
        self.sink.reserve(0);
        self.sink.end = self.style.put_row_start(&mut self.sink.buffer, self.sink.end, first);
        let mut col = 0;
        for (offset, stretch) in row {
            self.blanks(offset - col)?;
            match stretch {
                Stretch::Straight(mut series) => {
                    col = offset + (series.len - 1) * self.spacing + 1;
                    while series.len > 0 {
                        self.next_piece(&mut series)?;
                    }
                }
                Stretch::Woven(strands) => {
                    col = offset + 2 * strands[0].len;
                    self.weave(strands)?;
                }
            }
            // Each field carries the gap that follows it. The last gap may be outside the window.
            self.sink.end -= self.gap_len();
            self.places_done -= u128::from(self.spacing - 1);
        }
        if self.style.keeps_trailing_blanks {
            self.blanks(cols - col)?;
            col = cols;
        }
        let end = self.sink.end - usize::from(col > 0);
        self.sink.end = self.style.put_row_end(&mut self.sink.buffer, end, last);
        self.places_done = places_after;

        core::mem::swap(&mut self.this_row, &mut self.row_above);
        self.this_row.clear();
        self.above_is_flushed = self.sink.is_full() || last;
        if self.above_is_flushed { self.sink.flush(places_after) } else { Ok(()) }
    }

    /// Makes room for some of `wanted` fields, and says how many. A flush comes only before a
    /// field, so the separator after a row's last field can still be taken back.
    fn make_room(&mut self, wanted: u64, places_each: u64) -> io::Result<u64> {
        let field_len = self.style.widest_field * places_each as usize;
        let count = if self.keeps_rows { wanted } else { wanted.min((PIECE / field_len) as u64) };
        if !self.keeps_rows && self.sink.is_full() {
            self.sink.flush(self.places_done)?;
        }
        self.sink.reserve(count as usize * field_len);
        self.places_done += u128::from(count * places_each);
        Ok(count)
    }

    fn blanks(&mut self, mut wanted: u64) -> io::Result<()> {
        while wanted > 0 {
            let count = self.make_room(wanted, 1)?;
            let start = self.sink.end;
            let blanks =
                &mut self.sink.buffer[start..][..count as usize * (self.style.blank.len() + 1)];
            let mut filled = self.style.put_blank(blanks, 0);
            while filled < blanks.len() {
                blanks.copy_within(..filled.min(blanks.len() - filled), filled);
                filled *= 2;
            }
            self.sink.end += blanks.len();
            wanted -= count;
        }
        Ok(())
    }

    /// The bytes of the blanks between two cells of a series.
    fn gap_len(&self) -> usize {
        (self.spacing as usize - 1) * (self.style.blank.len() + 1)
    }

    /// Writes the leading numbers of `series` that can be treated alike, and removes them.
    fn next_piece(&mut self, series: &mut Series) -> io::Result<()> {
        let (alike, field) = self.class_of(series.first);
        let len = series::leading(series.len, |nth| alike.contains(&series.at(nth)));
        let piece = series.split_off(self.make_room(len, self.spacing)?);
        match field.filter(|_| piece.len >= SHORTEST_KERNEL) {
            None => self.format(piece),
            Some(field) if piece.accel == 0 && piece.delta.abs() == 1 => self.count(piece, field),
            Some(field) => self.follow_row_above(piece, field),
        }
        Ok(())
    }

    /// The indices whose fields are laid out like that of `index`, and that layout if the kernels
    /// can write it.
    fn class_of(&self, index: u128) -> (Range<u128>, Option<Field>) {
        let numbering = self.style.numbering;
        let index_of = |number: u128| numbering.index(number.into()).unwrap_or(0);
        let field = |digits_end| Some(Field { len: digits_end + 1 + self.gap_len(), digits_end });
        if index < index_of(KERNELS_FROM) {
            (0..index_of(KERNELS_FROM), None)
        } else if self.style.pad_to > 0 {
            (index_of(KERNELS_FROM)..u128::MAX, field(self.style.pad_to))
        } else {
            let digits = numbering.number(index).width();
            let smallest = 10u128.pow(digits as u32 - 1);
            (
                index_of(smallest)..smallest.checked_mul(10).map_or(u128::MAX, index_of),
                field(digits),
            )
        }
    }

    fn format(&mut self, series: Series) {
        let (style, buffer) = (self.style, &mut self.sink.buffer[..]);
        self.sink.end = series
            .indices()
            .fold(self.sink.end, |end, index| put_field(style, self.spacing, buffer, end, index));
    }

    fn weave(&mut self, [mut first, mut second]: [Series; 2]) -> io::Result<()> {
        while first.len > 0 {
            let pairs = self.make_room(first.len, 2)?;
            let (style, buffer) = (self.style, &mut self.sink.buffer[..]);
            let indices = first.split_off(pairs).indices().zip(second.split_off(pairs).indices());
            self.sink.end = indices.fold(self.sink.end, |end, (one, other)| {
                let end = style.put_number(buffer, end, one);
                style.put_number(buffer, end, other)
            });
        }
        Ok(())
    }

    fn count(&mut self, mut series: Series, field: Field) {
        let up = series.delta > 0;
        let mut thousand = [0; 2 * SLACK];
        let mut low = (self.style.numbering.number(series.first).magnitude() % 1000) as u64;
        while series.len > 0 {
            let skipped = if up { low } else { 999 - low };
            let part = series.split_off(series.len.min(1000 - skipped));
            put_field(
                self.style,
                self.spacing,
                &mut thousand,
                0,
                part.first.wrapping_sub(low.into()),
            );
            let out = &mut self.sink.buffer[self.sink.end..][..part.len as usize * field.len];
            self.kernels.count(out, &thousand[..field.len], field, skipped as usize, up);
            self.sink.end += out.len();
            low = if up { 0 } else { 999 };
        }
    }

    fn follow_row_above(&mut self, mut series: Series, field: Field) {
        if self.keeps_rows {
            // The last field's separator may be overwritten, so it is not offered to the next row.
            let series = Series { len: series.len - 1, ..series };
            self.this_row.push(Written { series, start: self.sink.end, field_len: field.len });
        }
        let same_layout = self.row_above.iter().filter(|above| above.field_len == field.len);
        if let Some(overlap) = same_layout.filter_map(|above| Overlap::find(above, &series)).next()
        {
            self.format(series.split_off(overlap.skipped));
            let len = series.split_off(overlap.len).len as usize * field.len;
            let (earlier, out) = self.sink.buffer.split_at_mut(self.sink.end);
            let above = if self.above_is_flushed { &self.sink.flushed[..] } else { earlier };
            let period = if series.accel % 2 == 0 { 100 } else { 200 };
            self.kernels.step(
                &mut out[..len],
                &above[overlap.source..][..len],
                field,
                period,
                overlap.up,
            );
            self.sink.end += len;
        }
        self.format(series);
    }
}

#[inline(always)]
fn put_field(style: &Style, spacing: u64, buffer: &mut [u8], at: usize, index: u128) -> usize {
    (1..spacing).fold(style.put_number(buffer, at, index), |end, _| style.put_blank(buffer, end))
}

/// The part of a series that is one more, or one less, than numbers in the row above.
struct Overlap {
    skipped: u64,
    len: u64,
    /// Where the text of those numbers starts.
    source: usize,
    up: bool,
}

impl Overlap {
    fn find(above: &Written, series: &Series) -> Option<Self> {
        // Two such series run parallel from where their first differences are equal.
        let accel =
            i64::try_from(series.accel).ok().filter(|_| series.accel == above.series.accel)?;
        let gap = i64::try_from(series.delta - above.series.delta).ok()?;
        let shift = (gap.checked_rem(accel)? == 0).then(|| gap / accel)?;
        let (skipped, skipped_above) = (shift.min(0).unsigned_abs(), shift.max(0) as u64);
        let len =
            series.len.checked_sub(skipped)?.min(above.series.len.checked_sub(skipped_above)?);
        let change = series.at(skipped).wrapping_sub(above.series.at(skipped_above)) as i128;
        let source = above.start + skipped_above as usize * above.field_len;
        (len > 0 && change.unsigned_abs() == 1).then_some(Self {
            skipped,
            len,
            source,
            up: change > 0,
        })
    }
}
