//! The `spirale` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    spirale_cli::run(std::env::args_os().skip(1).collect()).into()
}
