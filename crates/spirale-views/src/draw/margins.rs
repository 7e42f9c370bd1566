//! What surrounds the cells: the title, row and column labels, and the legend.

use spirale_text::lang::Worded;

use super::brief::Brief;
use super::figure::{Anchor, Figure, Paint};
use super::metrics::{DIGIT_WIDTH, text_width};
use super::theme::Palette;
use crate::tiling::Lattice;

// In pixels, at a scale of 1.
const PADDING: f32 = 14.0;
const LABEL: f32 = 12.0;
const TITLE: f32 = 20.0;
const LEGEND: f32 = 14.0;
const LEGEND_LINE: f32 = 24.0;
/// A legend wider than this stands one entry a line.
const WIDEST_LEGEND: f32 = 480.0;

/// Whole pixels, so that square cells have sharp edges.
#[derive(Default)]
pub struct Margins {
    /// Above 1 beside cells that are larger than they need be.
    pub scale: f32,
    pub left: f32,
    pub top: f32,
    right: f32,
    bottom: f32,
    least_width: f32,
    col_label_width: f32,
    legend: Vec<LegendEntry>,
}

struct LegendEntry {
    text: String,
    from_left: f32,
    /// From 1.
    line: f32,
}

impl Margins {
    pub fn new(brief: &Brief, scale: f32) -> Self {
        let (min, max) = (
            brief.numbered.shown(brief.window.top_left()),
            brief.numbered.shown(brief.window.bottom_right()),
        );
        let label_width = |a: i64, b: i64| {
            a.to_string().len().max(b.to_string().len()) as f32 * DIGIT_WIDTH * LABEL
        };
        let col_label_width = label_width(min.col, max.col);
        let (mut legend, mut x, mut lines, mut widest) = (Vec::new(), 0.0, 0.0, 0f32);
        for text in brief.marks.iter().map(|mark| mark.worded(brief.lang)) {
            let width = (text_width(&text) + 2.6) * LEGEND;
            if legend.is_empty() || x + width > WIDEST_LEGEND {
                (x, lines) = (0.0, lines + 1.0);
            }
            legend.push(LegendEntry { text, from_left: x, line: lines });
            x += width;
            widest = widest.max(x);
        }
        // An SVG's viewer may use a font that is a little wider.
        let title_width =
            brief.title.as_deref().map_or(0.0, |title| text_width(title) * TITLE * 1.1);
        let (row_labels, col_labels, overhang) = match brief.has_axes {
            true => (label_width(min.row, max.row) + 6.0, LABEL + 6.0, col_label_width / 2.0),
            false => (0.0, 0.0, 0.0),
        };
        let title_height = if brief.title.is_some() { 2.0 * TITLE } else { 0.0 };
        let pixels = |length: f32| (length * scale).ceil();
        Self {
            scale,
            left: pixels(PADDING + row_labels.max(overhang)),
            top: pixels(PADDING + col_labels + title_height),
            right: pixels(PADDING.max(overhang)),
            bottom: pixels(PADDING + lines * LEGEND_LINE),
            least_width: pixels(widest.max(title_width) + 2.0 * PADDING),
            col_label_width,
            legend,
        }
    }

    pub fn none(scale: f32) -> Self {
        Self { scale, ..Self::default() }
    }

    /// The picture's size around cells that span `width × height`.
    pub fn around(&self, width: u128, height: u128) -> (u128, u128) {
        (
            (width + (self.left + self.right) as u128).max(self.least_width as u128),
            height + (self.top + self.bottom) as u128,
        )
    }

    pub fn paint(&self, brief: &Brief, palette: &Palette, lattice: Lattice, paint: Paint<'_>) {
        let [padding, title, legend] = [PADDING, TITLE, LEGEND].map(|length| length * self.scale);
        if let Some(text) = &brief.title {
            let at = (padding, padding + title / 2.0);
            paint(Figure::Text { text, at, size: title, anchor: Anchor::Start }, palette.ink);
        }
        if brief.has_axes {
            self.paint_labels(brief, palette, lattice, paint);
        }
        let cells_end = self.top + lattice.span(brief.window.rows(), brief.window.cols()).1 as f32;
        for (nth, LegendEntry { text, from_left, line }) in self.legend.iter().enumerate() {
            let x = (padding + from_left * self.scale).round();
            let y = cells_end + line * LEGEND_LINE * self.scale - legend;
            paint(Figure::Box { corner: (x, y), size: (legend, legend) }, palette.mark(nth));
            let at = (x + 1.4 * legend, y + legend / 2.0);
            paint(Figure::Text { text, at, size: legend, anchor: Anchor::Start }, palette.ink);
        }
    }

    fn paint_labels(&self, brief: &Brief, palette: &Palette, lattice: Lattice, paint: Paint<'_>) {
        let (min, max) = (brief.window.top_left(), brief.window.bottom_right());
        let (base, pitch) = (brief.numbered.base, lattice.tiling.pitch());
        let (scale, size) = (self.scale, LABEL * self.scale);
        let mut label = |line: i64, at, anchor| {
            let text = &(line + base).to_string();
            paint(Figure::Text { text, at, size, anchor }, palette.faint_ink)
        };
        let rows_apart = 1.5 * size / (pitch.1 * lattice.cell);
        for row in labelled(min.row, max.row, base, rows_apart) {
            label(row, (self.left - 6.0 * scale, lattice.centre(row - min.row, 0).1), Anchor::End);
        }
        let cols_apart = (self.col_label_width + 8.0) * scale / (pitch.0 * lattice.cell);
        let above = self.top - size / 2.0 - 4.0 * scale;
        for col in labelled(min.col, max.col, base, cols_apart) {
            label(col, (lattice.centre(0, col - min.col).0, above), Anchor::Middle);
        }
    }
}

/// Round coordinates at least `apart` from each other, or the first alone if none is round.
fn labelled(first: i64, last: i64, base: i64, apart: f32) -> Vec<i64> {
    let steps = [1, 2, 5, 10, 20, 50, 100, 200];
    let step = steps.into_iter().find(|&step| step as f32 >= apart).unwrap_or(500);
    let round: Vec<i64> = (first..=last).filter(|at| (at + base) % step == 0).collect();
    if round.is_empty() { vec![first] } else { round }
}
