use clap::{Args, Subcommand, ValueEnum};
use spirale_tutor::error::Result;
use spirale_tutor::explain::{self, Lesson, Method};
use spirale_tutor::input::{parse_coordinate, parse_number};

use crate::args::{GridArgs, SpiralOptions, WindowArgs, one_of};
use crate::help::example;
use crate::locale::{either, lang};
use crate::output::FileOption;

pub fn at_example() -> String {
    example(either(
        "$ spirale explain at -3 0\nWhich number is in (-3, 0)?\n…",
        "$ spirale explain at -3 0\n(-3, 0)에는 어떤 수가 있을까요?\n…",
    ))
}

fn find_example() -> String {
    example(either(
        "$ spirale explain find 34\nWhich cell holds 34?\n…",
        "$ spirale explain find 34\n34는 어느 칸에 있을까요?\n…",
    ))
}

fn window_example() -> String {
    example(either(
        "$ spirale explain window -3 -3 2 0\nHow do we print the window from (-3, -3) to (2, \
         0)?\n…",
        "$ spirale explain window -3 -3 2 0\n(-3, -3)부터 (2, 0)까지를 어떻게 출력할까요?\n…",
    ))
}

fn grid_example() -> String {
    example(either(
        "$ spirale explain grid 3 4 --method walls\nHow do we fill 3×4 inward?\n…",
        "$ spirale explain grid 3 4 --method walls\n3×4 격자를 바깥에서 안으로 어떻게 채울까요?\n…",
    ))
}

#[derive(Subcommand)]
#[command(defer = true)]
pub enum Explain {
    #[command(about = either("From a cell to its number", "칸에 들어갈 수를 구하는 방법"))]
    #[command(after_help = at_example())]
    At(Topic<At>),
    #[command(about = either("From a number to its cell", "수가 있는 칸을 찾는 방법"))]
    #[command(after_help = find_example())]
    Find(Topic<Find>),
    #[command(after_help = window_example(), about = either(
        "How to print a window without filling an array",
        "배열을 채우지 않고 일부만 출력하는 방법",
    ))]
    Window(Topic<WindowArgs>),
    #[command(about = either("How to fill a grid", "격자를 채우는 방법"))]
    #[command(after_help = grid_example())]
    Grid(Topic<Grid>),
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct At {
    #[arg(help = either("The cell's row", "칸의 행"))]
    row: String,
    #[arg(help = either("The cell's column", "칸의 열"))]
    col: String,
    #[command(flatten)]
    spiral: SpiralOptions,
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct Find {
    #[arg(help = either("The number to look for", "찾을 수"))]
    number: String,
    #[command(flatten)]
    spiral: SpiralOptions,
}

#[derive(Args)]
pub struct Grid {
    #[arg(long, default_value = "runs", value_parser = one_of::<Method>(), help = either(
        "Count shrinking runs, or turn at walls; walls is for an inward grid",
        "runs는 구간의 길이를 세는 방법, walls는 벽을 만나면 꺾는 방법(안으로 감을 때만)",
    ))]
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
    #[arg(long, ignore_case = true, help_heading = either("Output", "출력"), help = either(
        "Text, the steps as data, or one page [default: from FILE's extension, or text]",
        "글, 단계별 데이터, 웹 페이지 중 하나 [기본값: FILE의 확장자, 없으면 text]",
    ))]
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
                let cell = numbered.cell(parse_coordinate(row)?, parse_coordinate(col)?);
                topic.write(&explain::at(numbered, cell)?)
            }
            Self::Find(topic) => {
                let Find { number, spiral } = &topic.question;
                topic.write(&explain::find(spiral.choose()?, parse_number(number)?)?)
            }
            Self::Window(topic) => {
                let (numbered, window) = topic.question.get()?;
                topic.write(&explain::window(numbered, window)?)
            }
            Self::Grid(topic) => {
                let (numbered, _) = topic.question.grid.get()?;
                topic.write(&explain::grid(numbered, topic.question.method)?)
            }
        }
    }
}

impl<A: Args> Topic<A> {
    fn write(&self, lesson: &Lesson) -> Result {
        let (out, format) = self.file.open_as(self.format, Format::Text)?;
        let text = match format {
            Format::Text => explain::text(lesson, lang(), out.shows_colour()),
            Format::Json => explain::json(lesson, lang()),
            Format::Html => explain::page(lesson, lang()),
        };
        out.finish_with(text)
    }
}
