//! The `spirale` command.

mod args;
mod check;
mod commands;
mod draw;
mod error;
mod explain;
mod input;
mod interrupt;
mod lang;
mod marks;
mod output;
mod problems;
mod table;

use std::process::ExitCode;

fn main() -> ExitCode {
    commands::run().unwrap_or_else(error::Error::report)
}
