//! Pixels to PNG.

use std::io::{self, Write};

use super::figure::Progress;
use super::raster::Canvas;
use super::scene::Scene;

/// Keeps the cause of a failed write, which the encoder's own conversion would drop.
fn png_error(error: png::EncodingError) -> io::Error {
    match error {
        png::EncodingError::IoError(error) => error,
        other => io::Error::other(other),
    }
}

/// Writes an image row by row, as the second half of a job whose progress is out of 100.
pub fn write_png_rows<W: Write>(
    encoder: png::Encoder<'static, W>,
    rows: impl ExactSizeIterator<Item = impl AsRef<[u8]>>,
    progress: Progress<'_>,
) -> io::Result<()> {
    let mut writer = encoder.write_header().map_err(png_error)?;
    let mut stream = writer.stream_writer_with_size(1 << 18).map_err(png_error)?;
    let height = rows.len();
    for (nth, row) in rows.enumerate() {
        stream.write_all(row.as_ref())?;
        progress((50 + 50 * nth / height) as u128);
    }
    stream.finish().and_then(|()| writer.finish()).map_err(png_error)
}

pub fn write_png(scene: &Scene, out: impl Write, progress: Progress<'_>) -> io::Result<()> {
    let canvas = Canvas::of(scene, progress)?;
    let (width, height) = (scene.size().0 as u32, scene.size().1 as u32);
    let mut encoder = png::Encoder::new(out, width, height);
    encoder.set_color(png::ColorType::Rgb);
    let mut pixels = canvas.pixels();
    write_png_rows(
        encoder,
        (0..height).map(|_| pixels.by_ref().take(width as usize).flatten().collect::<Vec<u8>>()),
        progress,
    )
}
