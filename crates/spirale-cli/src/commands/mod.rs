//! The list of commands. Each is one file: options in, library calls, output out.

mod check;
mod completions;
mod draw;
mod explain;
mod lesson_output;
mod path;
mod position;
mod print;
mod problems;
mod query;
mod ray;
mod roll;
mod solve;
mod teach;
mod tests;
mod unroll;

use std::ffi::OsString;

use clap::{CommandFactory, Parser, Subcommand};
use spirale_text::error::Result;
use spirale_text::lang::Lang;

use crate::args::{GridArgs, WindowArgs, one_of};
use crate::help::{self, example};
use crate::locale::{either, lang};

pub use check::Check;
pub use draw::{Sketch, picture_kind};
pub use explain::TopicCommand;
pub use path::Path;
pub use ray::RayArgs;
pub use roll::size_to_roll;

#[derive(Parser)]
#[command(name = "spirale", bin_name = "spirale", version)]
#[command(after_help = example(print::WINDOW_EXAMPLE), about = either(
    "Print, query, explain and draw number spirals, and check solutions to spiral problems",
    "수 소용돌이(달팽이 배열)를 출력하고, 설명하고, 그리고, 문제 풀이를 채점합니다",
))]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[arg(long, global = true, ignore_case = true, value_parser = one_of::<Lang>())]
    #[arg(display_order = 100, help = either(
        "English or Korean [default: from the locale]",
        "영어 또는 한국어 [기본값: 시스템 언어]",
    ))]
    lang: Option<String>,
}

// Deferring builds only the options of the command that runs, which shortens every start.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    #[command(about = either("Print a rectangle of a spiral", "소용돌이의 일부 출력하기"))]
    #[command(after_help = example(print::WINDOW_EXAMPLE))]
    Window(print::Print<WindowArgs>),
    #[command(about = either(
        "Print a spiral that fills a grid",
        "격자를 채우는 소용돌이 출력하기"
    ))]
    #[command(after_help = example(print::GRID_EXAMPLE))]
    Grid(print::Print<GridArgs>),
    #[command(about = either("Give the number in a cell", "칸에 들어갈 수 구하기"))]
    #[command(after_help = example(query::AT_EXAMPLE))]
    At(query::At),
    #[command(about = either("Give the cell of a number", "수가 있는 칸 찾기"))]
    #[command(after_help = example(query::FIND_EXAMPLE))]
    Find(query::Find),
    #[command(about = either("List the cells in spiral order", "지나는 칸을 차례로 나열하기"))]
    #[command(after_help = example(path::EXAMPLE))]
    Path(path::Path),
    #[command(after_help = example(ray::example()), about = either(
        "List the numbers along a line, with their formula and their share of primes",
        "직선 위의 수와 그 식, 소수의 비율 구하기",
    ))]
    Ray(ray::Ray),
    #[command(after_help = example(unroll::EXAMPLE), about = either(
        "List a table's values in spiral order",
        "표의 값을 소용돌이 순서로 나열하기",
    ))]
    Unroll(unroll::Unroll),
    #[command(about = either(
        "Wind a list of values into a table",
        "값을 소용돌이 순서로 표에 채우기"
    ))]
    #[command(after_help = example(roll::EXAMPLE))]
    Roll(roll::Roll),
    #[command(about = either(
        "Teach a problem, from its idea to its code",
        "문제의 풀이를 핵심부터 코드까지 배우기"
    ))]
    #[command(after_help = explain::problem_example())]
    Explain(Box<explain::Explain>),
    #[command(subcommand, after_help = draw::window_example(), about = either(
        "Draw a spiral as SVG, PNG or animated GIF",
        "소용돌이를 SVG, PNG, 움직이는 GIF로 그리기",
    ))]
    Draw(draw::Draw),
    #[command(after_help = problems::list_example(), about = either(
        "List the judge problems as a course, or describe one",
        "문제 목록이나 문제 설명 보기",
    ))]
    Problems(problems::Problems),
    #[command(after_help = example(solve::EXAMPLE), about = either(
        "Answer a judge problem: its input in, its output out",
        "문제의 입력을 받아 정답 출력하기",
    ))]
    Solve(solve::Solve),
    #[command(after_help = check::after_help(), about = either(
        "Test your own program, and find the smallest input that breaks it",
        "내 프로그램을 채점하고 가장 작은 반례 찾기",
    ))]
    Check(check::Check),
    #[command(after_help = tests::folder_example(), about = either(
        "Write a problem's test cases as files",
        "문제의 테스트 케이스를 파일로 저장하기",
    ))]
    Tests(tests::Tests),
    #[command(about = either("Print a shell completion script", "셸 자동 완성 스크립트 출력하기"))]
    #[command(after_help = example(completions::EXAMPLE))]
    Completions(completions::Completions),
}

/// Gives the exit status.
pub fn run(words: Vec<OsString>) -> Result<u8> {
    let command = match Cli::try_parse_from(["spirale".into()].into_iter().chain(words)) {
        Ok(cli) => cli.command,
        Err(stop) => return help::answer(&stop).map(|()| 0),
    };
    match command {
        None => help::print(&Cli::command().render_help()),
        Some(Command::Window(print)) => print.run(WindowArgs::get),
        Some(Command::Grid(print)) => print.run(GridArgs::get),
        Some(Command::At(at)) => at.run(),
        Some(Command::Find(find)) => find.run(),
        Some(Command::Path(path)) => path.run(),
        Some(Command::Ray(ray)) => ray.run(),
        Some(Command::Unroll(unroll)) => unroll.run(),
        Some(Command::Roll(roll)) => roll.run(),
        Some(Command::Explain(explain)) => explain.run(lang()),
        Some(Command::Draw(draw)) => draw.run(),
        Some(Command::Problems(problems)) => problems.run(),
        Some(Command::Solve(solve)) => solve.run(),
        Some(Command::Check(check)) => return check.run(),
        Some(Command::Tests(tests)) => tests.run(),
        Some(Command::Completions(completions)) => completions.run(Cli::command()),
    }
    .map(|()| 0)
}
