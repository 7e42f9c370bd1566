//! The picture of a window, as figures. It is produced on demand, and never held whole.

use spirale::text::Printer;
use spirale::{Cell, Rect, Spiral};
use spirale_tutor::marks::{MARK_COLOURS, Mark};
use spirale_tutor::spiral::Numbered;
use spirale_tutor::tiling::Tiling;

use super::figure::{Anchor, Figure, Paint, Point};
use super::font::DIGIT_WIDTH;
use super::margins::Margins;
use super::theme::{Colour, INK_ON_MARK, Palette, Theme};

/// Below this cell size, gaps and the path would hide the cells.
const DETAILED_FROM: u32 = 8;
const SMALLEST_TEXT: f32 = 7.0;
/// A number takes at most this much of its cell's width, so that the path shows beside it.
const NUMBER_SHARE: f32 = 0.64;

/// What the user asked for.
pub struct Subject {
    pub numbered: Numbered,
    pub tiling: Tiling,
    pub lang: spirale_tutor::lang::Lang,
    pub window: Rect,
    pub marks: Vec<Mark>,
    pub theme: Theme,
    pub title: Option<String>,
}

impl Subject {
    fn digits(&self) -> f32 {
        let printer = Printer::new(self.numbered.spiral, self.window);
        printer.map_or(1, |printer| printer.numbering(self.numbered.numbering).width()) as f32
    }

    /// A cell size that shows the numbers, or the largest that keeps the cells within `side`.
    pub fn natural_cell(&self, side: u32) -> u32 {
        let readable = (self.digits() * DIGIT_WIDTH * 13.0 / NUMBER_SHARE).max(44.0);
        let pitch = self.tiling.pitch();
        let longest =
            (self.window.cols() as f32 * pitch.0).max(self.window.rows() as f32 * pitch.1);
        (readable.min(side as f32 / longest) as u32).max(1 + u32::from(self.title.is_some()))
    }
}

pub struct Scene<'a> {
    pub subject: &'a Subject,
    pub cell: u32,
    pub palette: Palette,
    pub tiling: Tiling,
    margins: Margins,
    /// `None` where the numbers would be too small to read.
    text_size: Option<f32>,
}

impl<'a> Scene<'a> {
    pub fn new(subject: &'a Subject, cell: u32) -> Self {
        let mut palette = subject.theme.palette();
        // A lone pixel needs all the contrast there is.
        if cell < DETAILED_FROM && subject.marks.len() == 1 {
            palette.marks[0] = palette.ink;
        }
        if cell == 1 {
            palette.tints = [palette.paper, palette.path];
        }
        let tiling = if cell == 1 { Tiling::Squares } else { subject.tiling };
        let text_size =
            (cell as f32 * NUMBER_SHARE / (subject.digits() * DIGIT_WIDTH)).min(cell as f32 * 0.38);
        let margins = if cell == 1 { Margins::default() } else { Margins::new(subject) };
        Self {
            subject,
            cell,
            palette,
            tiling,
            margins,
            text_size: Some(text_size).filter(|&size| size >= SMALLEST_TEXT),
        }
    }

    /// One pixel a cell, and nothing else.
    pub fn is_bare(&self) -> bool {
        self.cell == 1
    }

    pub fn size(&self) -> (u128, u128) {
        let (pitch, extent, window) =
            (self.tiling.pitch(), self.tiling.extent(), self.subject.window);
        let span = |count: u64, pitch: f32, extent: f32| {
            ((count - 1) as f64 * f64::from(pitch) + f64::from(extent)) * f64::from(self.cell)
        };
        self.margins.around(
            span(window.cols(), pitch.0, extent.0).ceil() as u128,
            span(window.rows(), pitch.1, extent.1).ceil() as u128,
        )
    }

    /// Also for a neighbour just outside the window.
    pub fn centre(&self, cell: Cell) -> Point {
        let (pitch, extent, min) =
            (self.tiling.pitch(), self.tiling.extent(), self.subject.window.top_left());
        let along = |at: i64, from: i64, pitch, extent: f32| {
            ((at - from) as f32 * pitch + extent / 2.0) * self.cell as f32
        };
        (
            self.margins.left + along(cell.col, min.col, pitch.0, extent.0),
            self.margins.top + along(cell.row, min.row, pitch.1, extent.1),
        )
    }

    /// In path order, with their indices.
    pub fn cells(&self) -> impl Iterator<Item = (u128, Cell)> + use<> {
        self.subject.numbered.spiral.within(self.subject.window).indexed()
    }

    pub fn mark_colour(&self, nth: usize) -> Colour {
        self.palette.marks[nth % MARK_COLOURS]
    }

    /// The whole picture. `progress` gets the share of the cells that is done.
    pub fn paint(&self, paint: Paint<'_>, progress: impl Fn(f32)) {
        self.paint_margins(paint);
        let is_detailed = self.cell >= DETAILED_FROM;
        let mut passes = vec![Self::paint_tile as fn(&Self, u128, Cell, Paint<'_>)];
        passes.extend(is_detailed.then_some(Self::paint_path as fn(&Self, u128, Cell, Paint<'_>)));
        passes
            .extend(self.text_size.map(|_| Self::paint_number as fn(&Self, u128, Cell, Paint<'_>)));
        for (nth, pass) in passes.iter().enumerate() {
            for (done, (index, cell)) in self.cells().enumerate() {
                pass(self, index, cell, paint);
                if done % 1024 == 0 {
                    progress(
                        (nth as f32 + done as f32 / self.subject.window.area() as f32)
                            / passes.len() as f32,
                    );
                }
            }
        }
    }

    /// The picture before its first cell is filled.
    pub fn paint_empty(&self, paint: Paint<'_>) {
        self.paint_margins(paint);
        if self.cell >= DETAILED_FROM {
            self.cells().for_each(|(_, cell)| {
                self.paint_outline(cell, self.gap(), self.palette.empty, paint)
            });
        }
    }

    fn paint_margins(&self, paint: Paint<'_>) {
        let (width, height) = self.size();
        paint(
            Figure::Box { corner: (0.0, 0.0), size: (width as f32, height as f32) },
            self.palette.paper,
        );
        if !self.is_bare() {
            self.margins.paint(self, paint);
        }
    }

    fn gap(&self) -> f32 {
        if self.cell >= 2 * DETAILED_FROM { 2.0 } else { 0.0 }
    }

    pub fn paint_outline(&self, cell: Cell, gap: f32, colour: Colour, paint: Paint<'_>) {
        let (centre, size) = (self.centre(cell), self.cell as f32 - gap);
        match self.tiling {
            Tiling::Squares => paint(
                Figure::Box {
                    corner: (centre.0 - size / 2.0, centre.1 - size / 2.0),
                    size: (size, size),
                },
                colour,
            ),
            hexagons => paint(Figure::Polygon(&hexagons.outline(centre, size)), colour),
        }
    }

    fn paint_tile(&self, index: u128, cell: Cell, paint: Paint<'_>) {
        let Subject { numbered, marks, .. } = self.subject;
        let colour = match Mark::showing(marks, numbered.numbering.number(index)) {
            Some(nth) => self.mark_colour(nth),
            // Among small cells, stripes would drown the marks.
            None if self.cell < DETAILED_FROM && !marks.is_empty() => return,
            None => self.palette.tints[numbered.spiral.ring_of(cell).unwrap_or(0) as usize % 2],
        };
        self.paint_outline(cell, self.gap(), colour, paint);
    }

    /// The step out of a cell, and the step into it if that comes from outside the window.
    fn paint_path(&self, index: u128, cell: Cell, paint: Paint<'_>) {
        let spiral = self.subject.numbered.spiral;
        let before = index.checked_sub(1).and_then(|index| spiral.cell_at(index));
        let after = spiral.cell_at(index + 1);
        if let Some(before) = before.filter(|&before| !self.subject.window.contains(before)) {
            self.paint_step(before, cell, true, paint);
        }
        if let Some(after) = after {
            let turns = before.is_none_or(|before| {
                (cell.row - before.row, cell.col - before.col)
                    != (after.row - cell.row, after.col - cell.col)
            });
            self.paint_step(cell, after, turns || self.text_size.is_some(), paint);
        }
    }

    fn paint_step(&self, from: Cell, to: Cell, has_arrow: bool, paint: Paint<'_>) {
        let (a, b, size) = (self.centre(from), self.centre(to), self.cell as f32);
        let (dx, dy) = (b.0 - a.0, b.1 - a.1);
        let len = (dx * dx + dy * dy).sqrt();
        let point = |along: f32, aside: f32| {
            (a.0 + (dx * along - dy * aside) / len, a.1 + (dy * along + dx * aside) / len)
        };
        // The line stops short of a number, and at the window's edge.
        let clearance = |cell| match (
            self.subject.window.contains(cell),
            self.text_size,
            self.subject.numbered.number_in(cell),
        ) {
            (false, ..) => len / 2.0,
            (_, Some(text), Some(number)) => {
                let half_width = number.width() as f32 * DIGIT_WIDTH * text / 2.0 + size * 0.06;
                (half_width * len / dx.abs()).min(text * 0.62 * len / dy.abs())
            }
            _ => 0.0,
        };
        let (start, end) = (clearance(from), len - clearance(to));
        let head = (size * 0.14).clamp(4.0, 12.0);
        let has_arrow = has_arrow && end - start >= head;
        let tip = if self.text_size.is_some() { end } else { end.min((start + end + head) / 2.0) };
        let line_end = if has_arrow && tip == end { end - head / 2.0 } else { end };
        let width = (size * 0.035).clamp(1.0, 3.0);
        paint(
            Figure::Line { from: point(start, 0.0), to: point(line_end, 0.0), width },
            self.palette.path,
        );
        if has_arrow {
            paint(
                Figure::Polygon(&[
                    point(tip, 0.0),
                    point(tip - head, head * 0.55),
                    point(tip - head, -head * 0.55),
                ]),
                self.palette.path,
            );
        }
    }

    fn paint_number(&self, index: u128, cell: Cell, paint: Paint<'_>) {
        let number = self.subject.numbered.numbering.number(index);
        let ink =
            Mark::showing(&self.subject.marks, number).map_or(self.palette.ink, |_| INK_ON_MARK);
        let size = self.text_size.unwrap_or(SMALLEST_TEXT);
        paint(
            Figure::Text {
                text: &number.to_string(),
                at: self.centre(cell),
                size,
                anchor: Anchor::Middle,
            },
            ink,
        );
    }
}
