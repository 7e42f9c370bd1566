//! Figures to pixels.

use std::collections::HashMap;
use std::io;

use tiny_skia::{FillRule, LineCap, Path, PathBuilder, Pixmap, Stroke, Transform};

use super::figure::{Anchor, BASELINE, Figure, Point, Progress};
use super::font;
use super::scene::Scene;
use super::theme::Colour;

pub struct Canvas {
    pixmap: Pixmap,
    is_smooth: bool,
    /// Each character's outline and advance.
    glyphs: HashMap<char, (Option<Path>, f32)>,
}

impl Canvas {
    pub fn new(scene: &Scene, is_smooth: bool) -> io::Result<Self> {
        let (width, height) = scene.size();
        let pixmap = Pixmap::new(width as u32, height as u32).ok_or(io::ErrorKind::OutOfMemory)?;
        Ok(Self { pixmap, is_smooth, glyphs: HashMap::new() })
    }

    /// Paints the scene, as the first half of a job whose progress is out of 100.
    pub fn of(scene: &Scene, progress: Progress<'_>) -> io::Result<Self> {
        let mut canvas = Self::new(scene, true)?;
        scene.paint(&mut |figure, colour| canvas.paint(figure, colour), |share| {
            progress((50.0 * share) as u128)
        });
        Ok(canvas)
    }

    /// Row by row.
    pub fn pixels(&self) -> impl Iterator<Item = Colour> {
        self.pixmap.data().as_chunks().0.iter().map(|&[r, g, b, _]| [r, g, b])
    }

    pub fn paint(&mut self, figure: Figure<'_>, [r, g, b]: Colour) {
        let mut paint = tiny_skia::Paint { anti_alias: self.is_smooth, ..Default::default() };
        paint.set_color_rgba8(r, g, b, u8::MAX);
        let unmoved = Transform::identity();
        match figure {
            // Boxes lie on whole pixels, and there can be millions.
            Figure::Box { corner: (x, y), size: (width, height) } => {
                let stride = self.pixmap.width() as usize;
                let rows = self.pixmap.data_mut().as_chunks_mut().0.chunks_exact_mut(stride);
                for row in rows.skip(y as usize).take(height as usize) {
                    row[x as usize..(x + width) as usize].fill([r, g, b, u8::MAX]);
                }
            }
            Figure::Polygon(points) => {
                if let Some(path) = through(points) {
                    self.pixmap.fill_path(&path, &paint, FillRule::Winding, unmoved, None);
                }
            }
            Figure::Line { from, to, width } => {
                if let Some(path) = through(&[from, to]) {
                    let stroke = Stroke { width, line_cap: LineCap::Round, ..Stroke::default() };
                    self.pixmap.stroke_path(&path, &paint, &stroke, unmoved, None);
                }
            }
            Figure::Text { text, at, size, anchor } => {
                let mut width = 0.0;
                for c in text.chars() {
                    width += self
                        .glyphs
                        .entry(c)
                        .or_insert_with(|| (font::outline(c), font::advance(c)))
                        .1
                        * size;
                }
                let mut x = match anchor {
                    Anchor::Start => at.0,
                    Anchor::Middle => at.0 - width / 2.0,
                    Anchor::End => at.0 - width,
                };
                for (outline, advance) in text.chars().map(|c| &self.glyphs[&c]) {
                    let placed = Transform::from_row(
                        size,
                        0.0,
                        0.0,
                        size,
                        x,
                        (at.1 + BASELINE * size).round(),
                    );
                    outline.iter().for_each(|outline| {
                        self.pixmap.fill_path(outline, &paint, FillRule::Winding, placed, None)
                    });
                    x += advance * size;
                }
            }
        }
    }
}

fn through(points: &[Point]) -> Option<Path> {
    let mut path = PathBuilder::new();
    path.move_to(points[0].0, points[0].1);
    points[1..].iter().for_each(|&(x, y)| path.line_to(x, y));
    path.finish()
}
