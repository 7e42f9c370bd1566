//! What the user asked to have drawn.

use spirale::Rect;
use spirale::text::Printer;

use super::blanks::Blanks;
use super::theme::Theme;
use crate::lang::Lang;
use crate::marks::Mark;
use crate::spiral::Numbered;

pub struct Brief {
    pub numbered: Numbered,
    pub window: Rect,
    pub marks: Vec<Mark>,
    pub theme: Theme,
    pub title: Option<String>,
    pub blanks: Option<Blanks>,
    pub has_path: bool,
    pub has_axes: bool,
    /// Of the legend.
    pub lang: Lang,
}

impl Brief {
    /// The characters of the widest number.
    pub(super) fn digits(&self) -> f32 {
        let printer = Printer::new(self.numbered.spiral, self.window);
        printer.map_or(1, |printer| printer.numbering(self.numbered.numbering).width()) as f32
    }
}
