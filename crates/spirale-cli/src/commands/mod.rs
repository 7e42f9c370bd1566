//! The list of commands. Each is one file: options in, library calls, output out.

mod check;
mod completions;
mod draw;
mod explain;
mod path;
mod position;
mod print;
mod problems;
mod query;
mod roll;
mod solve;
mod tests;
mod unroll;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use spirale_tutor::lang::Lang;

use crate::args::{GridArgs, WindowArgs, one_of};
use crate::error::Result;
use crate::locale::either;

/// Print, query, explain and draw number spirals, and check solutions to spiral problems
#[derive(Parser)]
#[command(name = "spirale", bin_name = "spirale", version, after_help = print::WINDOW_EXAMPLE)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[arg(long, global = true, ignore_case = true, value_parser = one_of::<Lang>())]
    #[arg(help = either("English or Korean [default: from the locale]", "영어 또는 한국어 [기본값: 시스템 언어]"))]
    lang: Option<Lang>,
}

// Deferring builds only the options of the command that runs, which shortens every start.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Print a rectangle of a spiral
    #[command(after_help = print::WINDOW_EXAMPLE)]
    Window(print::Print<WindowArgs>),
    /// Print a spiral that fills a grid
    #[command(after_help = print::GRID_EXAMPLE)]
    Grid(print::Print<GridArgs>),
    /// Give the number in a cell
    #[command(after_help = query::AT_EXAMPLE)]
    At(query::At),
    /// Give the cell of a number
    #[command(after_help = query::FIND_EXAMPLE)]
    Find(query::Find),
    /// List the cells in spiral order
    #[command(after_help = path::EXAMPLE)]
    Path(path::Path),
    /// List a table's values in spiral order
    #[command(after_help = unroll::EXAMPLE)]
    Unroll(unroll::Unroll),
    /// Wind a list of values into a table
    #[command(after_help = roll::EXAMPLE)]
    Roll(roll::Roll),
    /// Show the working, step by step
    #[command(subcommand, after_help = explain::EXAMPLE)]
    Explain(explain::Explain),
    /// Draw a spiral as SVG, PNG or animated GIF
    #[command(subcommand, after_help = draw::EXAMPLE)]
    Draw(draw::Draw),
    /// List the judge problems, or describe one
    #[command(after_help = problems::EXAMPLE)]
    Problems(problems::Problems),
    /// Answer a judge problem: its input in, its output out
    #[command(after_help = solve::EXAMPLE)]
    Solve(solve::Solve),
    /// Test your own program, and find the smallest input that breaks it
    #[command(after_help = check::EXAMPLE)]
    Check(check::Check),
    /// Write a problem's test cases as files
    #[command(after_help = tests::EXAMPLE)]
    Tests(tests::Tests),
    /// Print a shell completion script
    #[command(after_help = completions::EXAMPLE)]
    Completions(completions::Completions),
}

pub fn run() -> Result<ExitCode> {
    match Cli::parse().command {
        None => Ok(Cli::command().print_help()?),
        Some(Command::Window(print)) => print.run(WindowArgs::get),
        Some(Command::Grid(print)) => print.run(GridArgs::get),
        Some(Command::At(at)) => at.run(),
        Some(Command::Find(find)) => find.run(),
        Some(Command::Path(path)) => path.run(),
        Some(Command::Unroll(unroll)) => unroll.run(),
        Some(Command::Roll(roll)) => roll.run(),
        Some(Command::Explain(explain)) => explain.run(),
        Some(Command::Draw(draw)) => draw.run(),
        Some(Command::Problems(problems)) => problems.run(),
        Some(Command::Solve(solve)) => solve.run(),
        Some(Command::Check(check)) => return check.run(),
        Some(Command::Tests(tests)) => tests.run(),
        Some(Command::Completions(completions)) => completions.run(Cli::command()),
    }
    .map(|()| ExitCode::SUCCESS)
}
