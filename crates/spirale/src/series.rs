//! Cuts a row or a column into a few series, along each of which the index is a quadratic.
//!
//! A line runs along one side of a ring, or crosses the same side of ring after ring. Either way
//! it meets that side in one unbroken stretch, so a search finds the end and three cells fix the
//! formula. No shape needs code of its own for this. Where rings alternate, it holds for every
//! second place of the line.

use crate::{Cell, Spiral};

/// Indices that only rise or only fall, with a constant second difference.
#[derive(Clone, Copy, Debug)]
pub struct Series {
    pub first: u128,
    pub delta: i128,
    pub accel: i128,
    pub len: u64,
}

impl Series {
    /// Wraps, which is exact wherever the true value is an index.
    #[inline]
    pub fn at(&self, nth: u64) -> u128 {
        let pairs = u128::from(nth) * u128::from(nth.wrapping_sub(1)) / 2;
        let linear = (self.delta as u128).wrapping_mul(nth.into());
        self.first.wrapping_add(linear).wrapping_add((self.accel as u128).wrapping_mul(pairs))
    }

    /// Removes the first `len` indices and returns them.
    #[inline]
    pub fn split_off(&mut self, len: u64) -> Self {
        let head = Self { len, ..*self };
        self.first = self.at(len);
        self.delta += self.accel * i128::from(len);
        self.len -= len;
        head
    }

    #[inline]
    pub fn indices(mut self) -> impl Iterator<Item = u128> {
        (0..self.len).map(move |_| {
            let index = self.first;
            self.first = index.wrapping_add_signed(self.delta);
            self.delta += self.accel;
            index
        })
    }
}

/// How many of `0..len` pass `test`, given that 0 does and that none passes after one fails.
#[inline]
pub fn leading(len: u64, test: impl Fn(u64) -> bool) -> u64 {
    let (mut passes, mut fails) = (0, len - 1);
    if test(fails) {
        return len;
    }
    while fails - passes > 1 {
        let middle = passes + (fails - passes) / 2;
        if test(middle) { passes = middle } else { fails = middle }
    }
    fails
}

/// The series among `len` places from `start`, each with the offset of its first place.
///
/// A series has a cell at every `spacing`-th place. Places in no series are blank.
pub fn along<S: Spiral>(
    spiral: &S,
    start: Cell,
    step: (i64, i64),
    len: u64,
) -> impl Iterator<Item = (u64, Series)> {
    let spacing = spiral.spacing();
    let side = move |offset| {
        let place = start.stepped(step, offset);
        spiral.locate(place).map(|at| (at.side, at.ring == 0)).ok_or_else(|| spiral.gap(place))
    };
    let mut next = if side(0).is_ok() { 0 } else { spacing - 1 };
    core::iter::from_fn(move || {
        while next < len {
            let (offset, first_side) = (next, side(next));
            let count = leading((len - offset).div_ceil(spacing), |nth| {
                side(offset + nth * spacing) == first_side
            });
            next = offset.saturating_add(count.saturating_mul(spacing));
            let index = |nth| {
                (nth < count)
                    .then(|| spiral.index_of(start.stepped(step, offset + nth * spacing)))?
            };
            if let Some(first) = index(0) {
                let rise = |nth| index(nth).map(|later| later.wrapping_sub(first) as i128);
                let delta = rise(1).unwrap_or(0);
                let accel = rise(2).map_or(0, |rise| rise - 2 * delta);
                return Some((offset, Series { first, delta, accel, len: count }));
            }
        }
        None
    })
}

/// For a shape that alternates: the series of the even places of a line, or of the odd ones.
pub fn along_every_second<S: Spiral>(
    spiral: &S,
    start: Cell,
    step: (i64, i64),
    len: u64,
    parity: u64,
) -> impl Iterator<Item = (u64, Series)> {
    let (start, count) = (start.stepped(step, parity), (len - parity).div_ceil(2));
    along(spiral, start, (2 * step.0, 2 * step.1), count)
        .map(move |(nth, series)| (2 * nth + parity, series))
}

/// Visits each series of a line of any shape, with its offset and how far apart its cells are.
#[inline]
pub fn for_each<S: Spiral>(
    spiral: &S,
    start: Cell,
    step: (i64, i64),
    len: u64,
    mut visit: impl FnMut(u64, u64, Series),
) {
    if spiral.alternates() {
        let strand = |parity| along_every_second(spiral, start, step, len, parity);
        (0..len.min(2)).flat_map(strand).for_each(|(offset, series)| visit(offset, 2, series));
    } else {
        along(spiral, start, step, len)
            .for_each(|(offset, series)| visit(offset, spiral.spacing(), series));
    }
}
