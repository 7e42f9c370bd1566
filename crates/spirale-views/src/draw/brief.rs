//! What the user asked to have drawn.

use spirale::text::Printer;
use spirale::{Rect, Spiral};
use spirale_text::lang::Lang;

use super::blanks::Blanks;
use super::route::Route;
use super::theme::Theme;
use crate::marks::Mark;
use crate::spiral::Numbered;

pub struct Brief {
    pub numbered: Numbered,
    pub window: Rect,
    pub marks: Vec<Mark>,
    pub theme: Theme,
    pub title: Option<String>,
    pub blanks: Option<Blanks>,
    pub route: Option<Route>,
    pub has_path: bool,
    pub has_axes: bool,
    /// Of the legend.
    pub lang: Lang,
}

impl Brief {
    /// The characters of the widest number.
    pub(super) fn digits(&self) -> f32 {
        let printer = Printer::new(self.numbered.spiral, self.window);
        let Numbered { spiral, numbering, .. } = self.numbered;
        // No printer takes a window that reaches outside the spiral.
        let of_ends =
            |(first, last)| numbering.number(first).width().max(numbering.number(last).width());
        match printer {
            Ok(printer) => printer.numbering(numbering).width() as f32,
            Err(_) => spiral.index_range(self.window).map_or(1, of_ends) as f32,
        }
    }
}
