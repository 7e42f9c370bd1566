//! What surrounds the cells: the title, row and column labels, and the legend.

use spirale::Cell;

use super::figure::{Anchor, Figure, Paint};
use super::font::{self, DIGIT_WIDTH};
use super::scene::{Scene, Subject};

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
    pub left: f32,
    pub top: f32,
    right: f32,
    bottom: f32,
    least_width: f32,
    col_label_width: f32,
    /// Each entry's text, its distance from the left, and its line.
    legend: Vec<(String, f32, f32)>,
}

impl Margins {
    pub fn new(subject: &Subject) -> Self {
        let (min, max) = (
            subject.numbered.shown(subject.window.top_left()),
            subject.numbered.shown(subject.window.bottom_right()),
        );
        let label_width = |a: i64, b: i64| {
            a.to_string().len().max(b.to_string().len()) as f32 * DIGIT_WIDTH * LABEL
        };
        let col_label_width = label_width(min.col, max.col);
        let (mut legend, mut x, mut lines, mut widest) = (Vec::new(), 0.0, 0.0, 0f32);
        for text in
            subject.marks.iter().map(|mark| spirale_tutor::lang::Worded::worded(mark, subject.lang))
        {
            let width = (font::width(&text) + 2.6) * LEGEND;
            if legend.is_empty() || x + width > WIDEST_LEGEND {
                (x, lines) = (0.0, lines + 1.0);
            }
            legend.push((text, x, lines));
            x += width;
            widest = widest.max(x);
        }
        // An SVG's viewer may use a font that is a little wider.
        let title_width =
            subject.title.as_deref().map_or(0.0, |title| font::width(title) * TITLE * 1.1);
        Self {
            left: (PADDING + (label_width(min.row, max.row) + 6.0).max(col_label_width / 2.0))
                .ceil(),
            top: PADDING + LABEL + 6.0 + if subject.title.is_some() { 2.0 * TITLE } else { 0.0 },
            right: PADDING.max(col_label_width / 2.0).ceil(),
            bottom: PADDING + lines * LEGEND_LINE,
            least_width: (widest.max(title_width) + 2.0 * PADDING).ceil(),
            col_label_width,
            legend,
        }
    }

    /// The picture's size around cells that span `width × height`.
    pub fn around(&self, width: u128, height: u128) -> (u128, u128) {
        (
            (width + (self.left + self.right) as u128).max(self.least_width as u128),
            height + (self.top + self.bottom) as u128,
        )
    }

    pub fn paint(&self, scene: &Scene, paint: Paint<'_>) {
        let (Subject { numbered, window, title, .. }, palette) = (scene.subject, &scene.palette);
        if let Some(text) = title {
            paint(
                Figure::Text {
                    text,
                    at: (PADDING, PADDING + TITLE / 2.0),
                    size: TITLE,
                    anchor: Anchor::Start,
                },
                palette.ink,
            );
        }
        let (min, max, pitch) = (window.top_left(), window.bottom_right(), scene.tiling.pitch());
        let mut label = |value: i64, at, anchor| {
            paint(
                Figure::Text { text: &value.to_string(), at, size: LABEL, anchor },
                palette.faint_ink,
            )
        };
        for row in
            labelled(min.row, max.row, numbered.base, 1.5 * LABEL / (pitch.1 * scene.cell as f32))
        {
            label(
                row + numbered.base,
                (self.left - 6.0, scene.centre(Cell::new(row, min.col)).1),
                Anchor::End,
            );
        }
        for col in labelled(
            min.col,
            max.col,
            numbered.base,
            (self.col_label_width + 8.0) / (pitch.0 * scene.cell as f32),
        ) {
            label(
                col + numbered.base,
                (scene.centre(Cell::new(min.row, col)).0, self.top - LABEL / 2.0 - 4.0),
                Anchor::Middle,
            );
        }
        let cells_end = scene.size().1 as f32 - self.bottom;
        for (nth, (text, x, line)) in self.legend.iter().enumerate() {
            let (x, y) = ((PADDING + x).round(), cells_end + line * LEGEND_LINE - LEGEND / 2.0);
            paint(
                Figure::Box { corner: (x, y - LEGEND / 2.0), size: (LEGEND, LEGEND) },
                scene.mark_colour(nth),
            );
            paint(
                Figure::Text {
                    text,
                    at: (x + 1.4 * LEGEND, y),
                    size: LEGEND,
                    anchor: Anchor::Start,
                },
                palette.ink,
            );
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
