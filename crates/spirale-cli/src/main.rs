//! The `spirale` command.

mod args;
mod check;
mod commands;
mod error;
mod help;
mod interrupt;
mod locale;
mod output;
mod problems;
mod stderr;
mod table;

use std::process::ExitCode;

fn main() -> ExitCode {
    commands::run().unwrap_or_else(stderr::report)
}
