//! A row of a shape that alternates, cut into stretches in which two series take turns.

use std::vec::Vec;

use crate::series::{self, Series};
use crate::{Cell, Spiral};

pub enum Stretch {
    /// Neighbouring cells in one series.
    Straight(Series),
    /// Two series of the same length. The first has the first place.
    Woven([Series; 2]),
}

/// The stretches of a row from left to right, each with the offset of its first place.
pub fn row<S: Spiral>(spiral: &S, start: Cell, len: u64) -> Vec<(u64, Stretch)> {
    let strand = |parity| series::along_every_second(spiral, start, (0, 1), len, parity);
    let mut left: Vec<(u64, Series)> = (0..2).flat_map(strand).collect();
    let mut stretches = Vec::new();
    loop {
        left.retain(|(_, series)| series.len > 0);
        left.sort_unstable_by_key(|&(offset, _)| offset);
        match &mut left[..] {
            [] => return stretches,
            [(offset, first), (beside, second), ..] if *beside == *offset + 1 => {
                let pairs = first.len.min(second.len);
                let woven = [first.split_off(pairs), second.split_off(pairs)];
                stretches.push((*offset, straightened(woven)));
                (*offset, *beside) = (*offset + 2 * pairs, beside.saturating_add(2 * pairs));
            }
            [(offset, only), ..] => {
                stretches.push((*offset, Stretch::Straight(only.split_off(1))));
                *offset = offset.saturating_add(2);
            }
        }
    }
}

/// Along a side, the two series are one that counts by one.
fn straightened(woven @ [first, second]: [Series; 2]) -> Stretch {
    let delta = second.first.wrapping_sub(first.first) as i128;
    let counts = |series: Series| series.accel == 0 && series.delta == 2 * delta;
    match delta.abs() == 1 && counts(first) && counts(second) {
        true => Stretch::Straight(Series { delta, len: 2 * first.len, ..first }),
        false => Stretch::Woven(woven),
    }
}
