//! A window's numbers as integers in a slice.

use crate::series::{self, Series};
use crate::{Error, Number, Numbering, Rect, Spiral};

/// In a narrower window, cutting each row into series would cost more than filling it.
const WIDE_FROM: usize = 32;
/// A narrow window is filled by columns, in bands of so many rows, which stay in the cache.
const BAND: usize = 2048;

/// A primitive integer of up to 64 bits. The trait is sealed.
pub trait Integer: Bits {}

pub trait Bits: Copy {
    #[doc(hidden)]
    const RANGE: (i128, i128);

    #[doc(hidden)]
    fn from_low_bits(bits: u64) -> Self;
}

macro_rules! integers {
    ($($name:ty)+) => {$(
        impl Integer for $name {}

        impl Bits for $name {
            const RANGE: (i128, i128) = (<$name>::MIN as i128, <$name>::MAX as i128);

            #[inline(always)]
            fn from_low_bits(bits: u64) -> Self {
                bits as Self
            }
        }
    )+};
}

integers!(i8 i16 i32 i64 isize u8 u16 u32 u64 usize);

/// Writes the numbers of `window` into `table`, row by row, in time linear in their count.
///
/// A place that is no cell, such as a gap between hexagons, keeps its value.
///
/// ```
/// use spirale::{Endless, Numbering, Rect, table};
///
/// let (window, mut numbers) = (Rect::new((0, 0), (1, 2))?, [0u32; 6]);
/// table::fill_numbers(Endless::default(), window, Numbering::default(), &mut numbers)?;
/// assert_eq!(numbers, [1, 2, 11, 8, 9, 10]);
/// # Ok::<(), spirale::Error>(())
/// ```
///
/// # Errors
/// [`Error::TableSize`] unless the slice has the window's area. [`Error::OutOfRange`] unless the
/// spiral [covers](Spiral::covers) the window and `T` holds all its numbers. Nothing is written
/// then.
pub fn fill_numbers<S: Spiral, T: Integer>(
    spiral: S,
    window: Rect,
    numbering: Numbering,
    table: &mut [T],
) -> Result<(), Error> {
    if window.area() != table.len() as u128 {
        return Err(Error::TableSize);
    }
    let held = Number::from(T::RANGE.0)..=Number::from(T::RANGE.1);
    let fits = |index| held.contains(&numbering.number(index));
    let all_fit = spiral.index_range(window).is_none_or(|(first, last)| fits(first) && fits(last));
    if !spiral.covers(window) || !all_fit {
        return Err(Error::OutOfRange);
    }
    let (cols, start) = (window.cols() as usize, numbering.start() as u64);
    let is_wide = cols >= WIDE_FROM;
    let band_rows = if is_wide { 1 } else { BAND };
    for (nth, band) in table.chunks_mut(cols * band_rows).enumerate() {
        let corner = window.min.stepped((1, 0), (nth * band_rows) as u64);
        let (lines, step, len, stride) =
            if is_wide { (1, (0, 1), cols, 1) } else { (cols, (1, 0), band.len() / cols, cols) };
        for line in 0..lines {
            let first = corner.stepped((0, 1), line as u64);
            series::for_each(&spiral, first, step, len as u64, |offset, spacing, series| {
                let places = &mut band[line + offset as usize * stride..];
                write(series, start, places, spacing as usize * stride);
            });
        }
    }
    Ok(())
}

/// Wraps, which is exact because `T` holds every number.
#[inline]
fn write<T: Integer>(series: Series, start: u64, places: &mut [T], stride: usize) {
    let (mut number, mut delta) = (start.wrapping_add(series.first as u64), series.delta as u64);
    let put = |place: &mut T| {
        *place = T::from_low_bits(number);
        number = number.wrapping_add(delta);
        delta = delta.wrapping_add(series.accel as u64);
    };
    match stride {
        1 => places[..series.len as usize].iter_mut().for_each(put),
        _ => places.iter_mut().step_by(stride).take(series.len as usize).for_each(put),
    }
}
