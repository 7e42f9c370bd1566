//! `window` and `grid`.

use clap::Args;
use spirale::Rect;
use spirale::text::Printer;
use spirale_text::error::Result;
use spirale_views::spiral::Numbered;

use crate::args::MarkOption;
use crate::output::{Force, Format, OutputOptions, write_tinted};

pub const WINDOW_EXAMPLE: &str = "\
$ spirale window -1 -1 1 2
 5  4  3 12
 6  1  2 11
 7  8  9 10";

pub const GRID_EXAMPLE: &str = "\
$ spirale grid 3 4
 1  2  3  4
10 11 12  5
 9  8  7  6";

#[derive(Args)]
pub struct Print<R: Args> {
    #[command(flatten)]
    region: R,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    marks: MarkOption,
}

impl<R: Args> Print<R> {
    pub fn run(&self, region: fn(&R) -> Result<(Numbered, Rect)>) -> Result {
        let (numbered, window) = region(&self.region)?;
        self.force.allow(window.area())?;
        let marks = self.marks.get(&numbered, window)?;
        self.output.file.refuse_to_replace(self.marks.files())?;
        let (mut out, format) = self.output.open()?;
        let printer = Printer::new(numbered.spiral, window)?
            .numbering(numbered.numbering)
            .format(format.into());
        if out.shows_colour() && matches!(format, Format::Text | Format::Plain) {
            let width = if format == Format::Text { printer.width() } else { 0 };
            write_tinted(&mut out, &numbered, window, width, &marks)?;
        } else {
            let progress = out.expect(window.area());
            printer.write_with_progress(&mut out, |done| progress.set(done))?;
        }
        out.finish()
    }
}
