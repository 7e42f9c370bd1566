//! The PNG of a bare scene. It visits only the marked cells, and holds as few bits as it can.

use std::io::{self, Write};

use primal_sieve::Sieve;
use spirale::Spiral;

use super::brief::Brief;
use super::figure::Progress;
use super::marked::each_marked;
use super::png::write_png_rows;
use super::scene::Scene;
use crate::marks::{MARK_COLOURS, Mark};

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
        for (nth, mark) in marks.iter().enumerate() {
            let mut visit = |offset| set(offset, 1 + (nth % MARK_COLOURS) as u8);
            let number = numbered.numbering.number(run.indices().start);
            match sieve.as_ref().filter(|_| *mark == Mark::Primes && !number.is_negative()) {
                Some(sieve) => {
                    let start = number.magnitude() as usize;
                    let offsets = sieve.primes_from(start).map(|prime| (prime - start) as u64);
                    offsets.take_while(|&offset| offset < run.cell_count()).for_each(visit);
                }
                None => each_marked(mark, run, numbered.numbering, &mut visit),
            }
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
