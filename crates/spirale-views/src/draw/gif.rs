//! An animation that uncovers the finished picture along the path, so it ends as the PNG looks.

use std::collections::HashMap;
use std::io::{self, Write};

use spirale::Spiral;

use super::figure::Progress;
use super::raster::Canvas;
use super::scene::Scene;
use super::theme::Colour;

const MOST_SINGLE_CELLS: usize = 400;
const MOST_RUN_FRAMES: usize = 120;
const TRANSPARENT: u8 = u8::MAX;
/// In hundredths of a second.
const WHOLE_FILL: usize = 700;
const REST: u16 = 300;

pub fn write(scene: &Scene, out: impl Write, progress: Progress<'_>) -> io::Result<()> {
    let finished = Canvas::of(scene, progress)?;
    let mut empty = Canvas::new(scene, true)?;
    scene.paint_empty(&mut |figure, colour| empty.paint(figure, colour));
    let palette = palette(scene, finished.pixels().chain(empty.pixels()));
    let (finished, empty) = (indexed(&finished, &palette), indexed(&empty, &palette));

    let frames = uncovered_pixels(scene, &finished, &empty)?;
    let delay = (WHOLE_FILL / frames.len().max(1)).clamp(2, 30) as u16;
    let (width, height) = (scene.size().0 as u16, scene.size().1 as u16);
    let mut encoder =
        gif::Encoder::new(out, width, height, &palette.concat()).map_err(gif_error)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(gif_error)?;
    let first = gif::Frame { width, height, delay, buffer: empty.into(), ..gif::Frame::default() };
    encoder.write_frame(&first).map_err(gif_error)?;
    for (nth, pixels) in frames.iter().enumerate() {
        let delay = if nth + 1 == frames.len() { REST } else { delay };
        encoder
            .write_frame(&gif::Frame { delay, ..patch(pixels, &finished, width.into()) })
            .map_err(gif_error)?;
        progress((50 + 50 * nth / frames.len()) as u128);
    }
    encoder.into_inner().map(drop).map_err(gif_error)
}

fn gif_error(error: gif::EncodingError) -> io::Error {
    match error {
        gif::EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}

/// For each frame, the pixels that it changes: one cell's, or those of a few runs.
fn uncovered_pixels(scene: &Scene, finished: &[u8], empty: &[u8]) -> io::Result<Vec<Vec<u32>>> {
    let runs = scene.brief.numbered.spiral.within(scene.brief.window).runs();
    let ends: Vec<u128> = if scene.cells().nth(MOST_SINGLE_CELLS).is_none() {
        scene.cells().map(|(index, _)| index + 1).collect()
    } else {
        let ends: Vec<u128> = runs.map(|run| run.indices().end).collect();
        ends.chunks(ends.len().div_ceil(MOST_RUN_FRAMES))
            .map(|chunk| chunk[chunk.len() - 1])
            .collect()
    };
    // Each cell is painted with its frame's number, from 1, for a colour.
    let mut owners = Canvas::new(scene, false)?;
    for (index, cell) in scene.cells() {
        let [low, high, ..] = (ends.partition_point(|&end| end <= index) + 1).to_le_bytes();
        scene.paint_outline(cell, 0.0, [low, high, 0], &mut |figure, colour| {
            owners.paint(figure, colour)
        });
    }
    let mut frames = vec![Vec::new(); ends.len()];
    for (pixel, [low, high, _]) in
        owners.pixels().enumerate().filter(|&(pixel, _)| finished[pixel] != empty[pixel])
    {
        let frame =
            usize::from(u16::from_le_bytes([low, high])).checked_sub(1).unwrap_or(ends.len() - 1);
        frames[frame].push(pixel as u32);
    }
    Ok(frames)
}

/// The smallest frame that holds `pixels`, and is transparent elsewhere.
fn patch(pixels: &[u32], finished: &[u8], stride: usize) -> gif::Frame<'static> {
    let places = || pixels.iter().map(|&pixel| (pixel as usize % stride, pixel as usize / stride));
    let (left, top) = places().reduce(|a, b| (a.0.min(b.0), a.1.min(b.1))).unwrap_or_default();
    let (width, height) =
        places().fold((1, 1), |size, (x, y)| (size.0.max(x + 1 - left), size.1.max(y + 1 - top)));
    let mut buffer = vec![TRANSPARENT; width * height];
    places().for_each(|(x, y)| buffer[(y - top) * width + x - left] = finished[y * stride + x]);
    let [left, top, width, height] = [left, top, width, height].map(|value| value as u16);
    gif::Frame {
        left,
        top,
        width,
        height,
        transparent: Some(TRANSPARENT),
        buffer: buffer.into(),
        ..gif::Frame::default()
    }
}

/// The theme's colours exactly, which a general quantiser would shift, and the commonest blends.
fn palette(scene: &Scene, pixels: impl Iterator<Item = Colour>) -> Vec<Colour> {
    let theme = &scene.palette;
    let own = [theme.paper, theme.ink, theme.faint_ink, theme.path, theme.empty]
        .into_iter()
        .chain(theme.tints)
        .chain(theme.marks);
    let mut counts: HashMap<Colour, usize> = own.map(|colour| (colour, usize::MAX / 2)).collect();
    let mut previous = theme.paper;
    pixels
        .filter(|&colour| std::mem::replace(&mut previous, colour) != colour)
        .for_each(|colour| *counts.entry(colour).or_default() += 1);
    let mut colours: Vec<Colour> = counts.keys().copied().collect();
    colours.sort_by_key(|colour| (std::cmp::Reverse(counts[colour]), *colour));
    colours.resize(usize::from(TRANSPARENT) + 1, theme.paper);
    colours
}

fn indexed(canvas: &Canvas, palette: &[Colour]) -> Vec<u8> {
    let nearest = |colour: Colour| {
        let distance = |&nth: &u8| {
            palette[usize::from(nth)]
                .iter()
                .zip(colour)
                .map(|(a, b)| u32::from(a.abs_diff(b)).pow(2))
                .sum::<u32>()
        };
        (0..TRANSPARENT).min_by_key(distance).unwrap_or(0)
    };
    let mut known = HashMap::new();
    canvas.pixels().map(|colour| *known.entry(colour).or_insert_with(|| nearest(colour))).collect()
}
