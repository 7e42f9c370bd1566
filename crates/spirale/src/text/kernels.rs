//! Makes the text of many numbers by adding byte patterns, which the compiler vectorises on any
//! CPU. Every field here has one length, and holds a number of at least four digits.

use std::vec;
use std::vec::Vec;

/// The layout of a field: padding and digits, then what separates it from the next.
#[derive(Clone, Copy)]
pub struct Field {
    pub len: usize,
    pub digits_end: usize,
}

/// `out = a + b`, byte by byte, for the length of `out`.
#[inline]
fn add(out: &mut [u8], a: &[u8], b: &[u8]) {
    const LANES: usize = 32;
    fn block(out: &mut [u8; LANES], a: &[u8; LANES], b: &[u8; LANES]) {
        *out = core::array::from_fn(|i| a[i].wrapping_add(b[i]));
    }
    let (a, b) = (&a[..out.len()], &b[..out.len()]);
    let blocks = a.as_chunks().0.iter().zip(b.as_chunks().0);
    out.as_chunks_mut().0.iter_mut().zip(blocks).for_each(|(out, (a, b))| block(out, a, b));
    // One overlapping block is quicker than a loop over the odd bytes.
    match (out.last_chunk_mut(), a.last_chunk(), b.last_chunk()) {
        (Some(out), Some(a), Some(b)) => block(out, a, b),
        _ => (0..out.len()).for_each(|i| out[i] = a[i].wrapping_add(b[i])),
    }
}

#[derive(Default)]
pub struct Kernels {
    pattern: Vec<u8>,
    /// For each field length and direction: the last three digits of 1000 fields in a row.
    counters: Vec<((usize, bool), Vec<u8>)>,
}

impl Kernels {
    /// Writes the numbers of `above`, each one more (`up`) or one less.
    ///
    /// Their last two digits must repeat every `period` fields, at most 200. Then one pattern steps
    /// them all, and only one field in a hundred needs a further carry.
    #[inline(never)]
    pub fn step(&mut self, out: &mut [u8], above: &[u8], field: Field, period: usize, up: bool) {
        // What to add to the last two digits, by how many of them wrap.
        const UP: [[u8; 2]; 3] = [[0, 1], [1, -9i8 as u8], [-9i8 as u8; 2]];
        const DOWN: [[u8; 2]; 3] = [[0, -1i8 as u8], [-1i8 as u8, 9], [9; 2]];
        let (edge, changes) = if up { (b'9', &UP) } else { (b'0', &DOWN) };
        let period_len = period * field.len;
        self.pattern.clear();
        self.pattern.resize(period_len.min(out.len()), 0);
        let (mut carriers, mut carrier_count) = ([0u8; 256], 0u8);
        let tens = field.digits_end - 2;
        let fields = self.pattern.chunks_exact_mut(field.len).zip(above.chunks_exact(field.len));
        for (nth, (pattern, above)) in fields.enumerate() {
            let carries = above[tens + 1] == edge;
            let carries_twice = carries & (above[tens] == edge);
            let change = &changes[usize::from(carries) + usize::from(carries_twice)];
            pattern[tens..tens + 2].copy_from_slice(change);
            carriers[usize::from(carrier_count)] = nth as u8;
            carrier_count += u8::from(carries_twice);
        }
        for (out, above) in out.chunks_mut(period_len).zip(above.chunks(period_len)) {
            add(out, above, &self.pattern);
        }
        for &nth in &carriers[..carrier_count.into()] {
            for start in (usize::from(nth) * field.len..out.len()).step_by(period_len) {
                let hundreds = &mut out[start..start + tens];
                if up { increment(hundreds) } else { decrement(hundreds) }
            }
        }
    }

    /// Writes numbers that count by one within a thousand.
    ///
    /// `thousand` is the field of that thousand's round number, and `skipped` is how far into the
    /// thousand the count starts, in its own direction.
    #[inline(never)]
    pub fn count(
        &mut self,
        out: &mut [u8],
        thousand: &[u8],
        field: Field,
        skipped: usize,
        up: bool,
    ) {
        let key = (field.len, up);
        let known =
            self.counters.iter().position(|(known, _)| *known == key).unwrap_or_else(|| {
                self.counters.push((key, counter(field, up)));
                self.counters.len() - 1
            });
        let low_digits = &self.counters[known].1[skipped * field.len..];
        let repeat_len = out.len().min(64 * field.len);
        self.pattern.clear();
        self.pattern.extend_from_slice(thousand);
        while self.pattern.len() < repeat_len {
            self.pattern.extend_from_within(..);
        }
        for (out, low_digits) in out.chunks_mut(repeat_len).zip(low_digits.chunks(repeat_len)) {
            add(out, low_digits, &self.pattern);
        }
    }
}

fn counter(field: Field, up: bool) -> Vec<u8> {
    let mut table = vec![0; 1000 * field.len];
    for (nth, bytes) in table.chunks_exact_mut(field.len).enumerate() {
        let value = if up { nth } else { 999 - nth };
        let digits = [value / 100, value / 10 % 10, value % 10].map(|digit| digit as u8);
        bytes[field.digits_end - 3..field.digits_end].copy_from_slice(&digits);
    }
    table
}

#[inline]
fn increment(padded: &mut [u8]) {
    for digit in padded.iter_mut().rev() {
        if *digit != b'9' {
            *digit = (*digit).max(b'0') + 1;
            return;
        }
        *digit = b'0';
    }
}

#[inline]
fn decrement(padded: &mut [u8]) {
    for at in (0..padded.len()).rev() {
        match padded[at] {
            b'0' => padded[at] = b'9',
            digit => {
                let vanishes = digit == b'1' && (at == 0 || padded[at - 1] == b' ');
                padded[at] = if vanishes { b' ' } else { digit - 1 };
                return;
            }
        }
    }
}
