//! The `spirale` command.

mod args;
mod commands;
mod help;
mod host;
mod interrupt;
mod locale;
mod output;
mod shell;
mod stderr;
mod table;

use std::process::ExitCode;

fn main() -> ExitCode {
    commands::run().unwrap_or_else(stderr::report)
}
