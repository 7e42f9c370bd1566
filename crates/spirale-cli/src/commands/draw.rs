use std::path::PathBuf;

use clap::{Args, Subcommand};
use spirale::Rect;
use spirale_tutor::input::parse_in;
use spirale_tutor::spiral::Numbered;

use crate::args::{GridArgs, MarkOption, WindowArgs};
use crate::draw::{self, Subject, Theme};
use crate::error::{Result, refuse};

pub const EXAMPLE: &str = "\
Example:
  $ spirale draw window -100 -100 100 100 --mark primes --cell 1 -o ulam.png

It prints nothing, and writes Ulam's spiral as 201 × 201 pixels.";

const LONGEST_TITLE: usize = 200;

#[derive(Subcommand)]
#[command(defer = true)]
pub enum Draw {
    /// Draw a rectangle of a spiral
    #[command(after_help = EXAMPLE)]
    Window(Picture<WindowArgs>),
    /// Draw a spiral that fills a grid
    #[command(
        after_help = "Example:\n  $ spirale draw grid 5 --outward -o snail.gif\n\nIt prints nothing, and writes an animation of 25 cells."
    )]
    Grid(Picture<GridArgs>),
}

#[derive(Args)]
pub struct Picture<R: Args> {
    /// The picture: FILE.svg, FILE.png or an animated FILE.gif
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// A cell's width; 1 gives one pixel a cell and no margin [default: what fits]
    #[arg(long, value_name = "PIXELS", allow_negative_numbers = true)]
    cell: Option<String>,
    /// The colours
    #[arg(long, default_value = "light")]
    theme: Theme,
    /// A line above the picture
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,
    #[command(flatten)]
    marks: MarkOption,
    #[command(flatten)]
    region: R,
}

impl Draw {
    pub fn run(&self) -> Result {
        match self {
            Self::Window(picture) => picture.run(picture.region.get()?),
            Self::Grid(picture) => picture.run(picture.region.get()?),
        }
    }
}

impl<R: Args> Picture<R> {
    fn run(&self, (numbered, window): (Numbered, Rect)) -> Result {
        let cell = self.cell.as_ref().map(|cell| parse_in("--cell", cell, 1..=1000)).transpose()?;
        let title = self
            .title
            .as_ref()
            .map(|title| title.replace(char::is_control, " "))
            .filter(|title| !title.is_empty());
        if let Some(len) =
            title.as_ref().map(|title| title.chars().count()).filter(|&len| len > LONGEST_TITLE)
        {
            refuse!("the title has {len} characters"; "shorten it to {LONGEST_TITLE}");
        }
        let subject = Subject {
            tiling: spirale_tutor::shapes::of(numbered.spiral)?.tiling(),
            lang: crate::locale::lang(),
            numbered,
            window,
            marks: self.marks.get(&numbered, window)?,
            theme: self.theme,
            title,
        };
        draw::draw(&subject, cell.map(|cell| cell as u32), &self.output)
    }
}
