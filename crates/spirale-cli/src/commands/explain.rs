use clap::{Args, Subcommand, ValueEnum};
use spirale_tutor::input::{parse_coordinate, parse_number};

use crate::args::{GridArgs, SpiralOptions, WindowArgs};
use crate::error::Result;
use crate::explain::{self, Lesson, Method};
use crate::locale::lang;
use crate::output::FileOption;

pub const EXAMPLE: &str = "\
Example:
  $ spirale explain at -3 0 --lang en
  Which number is in (-3, 0)?
  …";

const FIND_EXAMPLE: &str = "\
Example:
  $ spirale explain find 34 --lang ko
  34는 어느 칸에 있을까요?
  …";

const WINDOW_EXAMPLE: &str = "\
Example:
  $ spirale explain window -3 -3 2 0 --lang en
  How do we print the window from (-3, -3) to (2, 0)?
  …";

const GRID_EXAMPLE: &str = "\
Example:
  $ spirale explain grid 3 4 --method walls --lang en
  How do we fill 3×4 inward?
  …";

#[derive(Subcommand)]
#[command(defer = true)]
pub enum Explain {
    /// From a cell to its number
    #[command(after_help = EXAMPLE)]
    At(Topic<At>),
    /// From a number to its cell
    #[command(after_help = FIND_EXAMPLE)]
    Find(Topic<Find>),
    /// How to print a window without filling an array
    #[command(after_help = WINDOW_EXAMPLE)]
    Window(Topic<WindowArgs>),
    /// How to fill a grid
    #[command(after_help = GRID_EXAMPLE)]
    Grid(Topic<Grid>),
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct At {
    /// The cell's row
    row: String,
    /// The cell's column
    col: String,
    #[command(flatten)]
    spiral: SpiralOptions,
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct Find {
    /// The number to look for
    number: String,
    #[command(flatten)]
    spiral: SpiralOptions,
}

#[derive(Args)]
pub struct Grid {
    /// Count shrinking runs, or turn at walls; walls is for an inward grid
    #[arg(long, default_value = "runs", value_parser = crate::args::one_of::<Method>())]
    method: Method,
    #[command(flatten)]
    grid: GridArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Json,
    Html,
}

#[derive(Args)]
pub struct Topic<A: Args> {
    #[command(flatten)]
    question: A,
    /// Text, the steps as data, or one page [default: from FILE's extension, or text]
    #[arg(long, ignore_case = true, help_heading = "Output")]
    format: Option<Format>,
    #[command(flatten)]
    file: FileOption,
}

impl Explain {
    pub fn run(&self) -> Result {
        match self {
            Self::At(topic) => {
                let At { row, col, spiral } = &topic.question;
                let numbered = spiral.choose()?;
                topic.write(&explain::at(
                    numbered,
                    numbered.cell(parse_coordinate(row)?, parse_coordinate(col)?),
                )?)
            }
            Self::Find(topic) => topic.write(&explain::find(
                topic.question.spiral.choose()?,
                parse_number(&topic.question.number)?,
            )?),
            Self::Window(topic) => topic.write(
                &topic
                    .question
                    .get()
                    .and_then(|(numbered, window)| explain::window(numbered, window))?,
            ),
            Self::Grid(topic) => {
                topic.write(&explain::grid(topic.question.grid.get()?.0, topic.question.method)?)
            }
        }
    }
}

impl<A: Args> Topic<A> {
    fn write(&self, lesson: &Lesson) -> Result {
        let (out, format) = self.file.open_as(self.format, Format::Text)?;
        let lang = lang();
        let text = match format {
            Format::Text => explain::text(lesson, lang, out.shows_colour()),
            Format::Json => explain::json(lesson, lang),
            Format::Html => explain::page(lesson, lang),
        };
        out.finish_with(text)
    }
}
