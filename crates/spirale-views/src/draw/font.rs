//! The built-in font, so that PNG and GIF look the same on every machine.

use std::sync::LazyLock;

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, MetadataProvider};
use tiny_skia::{Path, PathBuilder};

const UNITS_PER_EM: f32 = 1000.0;

static FONT: LazyLock<FontRef<'static>> = LazyLock::new(|| {
    FontRef::new(include_bytes!("../../assets/NotoSansCJKkr-subset.otf")).expect("a valid font")
});

/// The first character of `text` that the font lacks.
pub fn missing(text: &str) -> Option<char> {
    text.chars().find(|&c| FONT.charmap().map(c).is_none())
}

/// As a share of the text's size.
pub fn advance(c: char) -> f32 {
    let metrics = FONT.glyph_metrics(Size::unscaled(), LocationRef::default());
    FONT.charmap()
        .map(c)
        .and_then(|glyph| metrics.advance_width(glyph))
        .map_or(1.0, |units| units / UNITS_PER_EM)
}

/// A character of size 1, with y growing down from its baseline.
pub fn outline(c: char) -> Option<Path> {
    let mut pen = Pen(PathBuilder::new());
    FONT.outline_glyphs().get(FONT.charmap().map(c)?)?.draw(Size::unscaled(), &mut pen).ok()?;
    pen.0
        .finish()?
        .transform(tiny_skia::Transform::from_scale(1.0 / UNITS_PER_EM, -1.0 / UNITS_PER_EM))
}

struct Pen(PathBuilder);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.0.quad_to(cx, cy, x, y);
    }

    fn curve_to(&mut self, cx0: f32, cy0: f32, cx1: f32, cy1: f32, x: f32, y: f32) {
        self.0.cubic_to(cx0, cy0, cx1, cy1, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
