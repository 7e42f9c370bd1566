//! The PNG of a bare scene. It visits only the marked cells, and holds as few bits as it can.

use std::io::{self, Write};
use std::ops::Range;

use primal_sieve::Sieve;
use spirale::{Number, Numbering, Run, Spiral};

use super::brief::Brief;
use super::figure::Progress;
use super::png::write_png_rows;
use super::scene::Scene;
use crate::marks::{MARK_COLOURS, Mark, triangular, triangular_root};

/// A sieve this long takes 33 MB.
const LONGEST_SIEVE: u128 = 1_000_000_000;
/// Testing one number costs about as much as sieving this many.
const TEST_COST: u128 = 100;

struct Bitmap {
    bytes: Vec<u8>,
    depth: usize,
    row_bits: usize,
}

impl Bitmap {
    #[inline]
    fn set(&mut self, bit: usize, colour: u8) {
        let (byte, shift) = (&mut self.bytes[bit / 8], 8 - self.depth - bit % 8);
        *byte = *byte & !(((1 << self.depth) - 1) << shift) | colour << shift;
    }
}

pub fn write_png(scene: &Scene, out: impl Write, progress: Progress<'_>) -> io::Result<()> {
    let Brief { numbered, window, marks, .. } = scene.brief;
    let colours = match marks.len() {
        0 => scene.palette.tints.to_vec(),
        len => [&[scene.palette.paper], &scene.palette.marks[..len.min(MARK_COLOURS)]].concat(),
    };
    let depth = (colours.len().next_power_of_two().ilog2() as usize).next_power_of_two();
    let row_bytes = (window.cols() as usize * depth).div_ceil(8);
    let mut bitmap = Bitmap {
        bytes: vec![0; row_bytes * window.rows() as usize],
        depth,
        row_bits: 8 * row_bytes,
    };

    let sieve = sieve_for(scene.brief);
    let mut done = 0;
    for run in numbered.spiral.within(*window).runs() {
        let (first, min, row_bits) = (run.first(), window.top_left(), bitmap.row_bits as i64);
        let bits = |rows: i64, cols: i64| rows * row_bits + cols * depth as i64;
        let (start, stride) =
            (bits(first.row - min.row, first.col - min.col), bits(run.step().0, run.step().1));
        let mut set =
            |offset: u64, colour| bitmap.set((start + stride * offset as i64) as usize, colour);
        if marks.is_empty() && numbered.spiral.ring_of(first).is_some_and(|ring| ring % 2 == 1) {
            (0..run.cell_count()).for_each(|offset| set(offset, 1));
        }
        for (nth, &mark) in marks.iter().enumerate() {
            each_marked(mark, run, numbered.numbering, sieve.as_ref(), |offset| {
                set(offset, 1 + (nth % MARK_COLOURS) as u8)
            });
        }
        done += u128::from(run.cell_count());
        progress(50 * done / window.area());
    }

    let mut encoder = png::Encoder::new(out, window.cols() as u32, window.rows() as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_depth(png::BitDepth::from_u8(depth as u8).unwrap_or(png::BitDepth::Four));
    encoder.set_palette(colours.concat());
    encoder.set_deflate_compression(png::DeflateCompression::FdeflateUltraFast);
    encoder.set_filter(png::Filter::NoFilter);
    write_png_rows(encoder, bitmap.bytes.chunks(row_bytes), progress)
}

fn sieve_for(Brief { numbered, window, marks, .. }: &Brief) -> Option<Sieve> {
    let largest = numbered.numbering.number(numbered.spiral.index_range(*window)?.1);
    let pays = marks.contains(&Mark::Primes)
        && largest.magnitude() <= LONGEST_SIEVE.min(TEST_COST * window.area());
    pays.then(|| Sieve::new(largest.magnitude() as usize + 1))
}

/// Calls `visit` with the offset of each marked cell in `run`.
#[inline]
fn each_marked(
    mark: Mark,
    run: Run,
    numbering: Numbering,
    sieve: Option<&Sieve>,
    mut visit: impl FnMut(u64),
) {
    let first: Number = numbering.number(run.indices().start);
    let numbers: Range<u128> =
        first.magnitude()..first.magnitude().saturating_add(run.cell_count().into());
    let mut visit_rising = |rising: &mut dyn Iterator<Item = u128>| {
        let inside = rising
            .skip_while(|number| *number < numbers.start)
            .take_while(|number| *number < numbers.end);
        inside.for_each(|number| visit((number - numbers.start) as u64));
    };
    match (mark, sieve) {
        (Mark::Primes, Some(sieve)) if !first.is_negative() => {
            let primes = sieve
                .primes_from(numbers.start as usize)
                .take_while(|&prime| prime < numbers.end as usize);
            primes.for_each(|prime| visit(prime as u64 - numbers.start as u64));
        }
        (Mark::Squares, _) if !first.is_negative() => {
            visit_rising(&mut (numbers.start.isqrt()..).map_while(|root| root.checked_pow(2)))
        }
        (Mark::Triangular, _) if !first.is_negative() => {
            visit_rising(&mut (triangular_root(numbers.start)..).map_while(triangular))
        }
        (Mark::Multiples(of), _) if !first.is_negative() => {
            visit_rising(&mut (numbers.start / of..).map_while(|times| times.checked_mul(of)))
        }
        (Mark::Number(number), _) => {
            let index = numbering.index(number).filter(|index| run.indices().contains(index));
            index.into_iter().for_each(|index| visit((index - run.indices().start) as u64));
        }
        _ => (0..)
            .zip(run.indices())
            .filter(|&(_, index)| mark.contains(numbering.number(index)))
            .for_each(|(offset, _)| visit(offset)),
    }
}
