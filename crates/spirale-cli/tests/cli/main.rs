//! The commands, through the binary. One test program, so that it is linked once.

mod arithmetic;
mod bad_input;
mod check;
mod documents;
mod draw;
mod explain;
mod files;
mod naive;
mod printing;
mod problems;
#[cfg(unix)]
mod processes;
mod queries;
mod run;
mod tables;
#[cfg(unix)]
mod terminal;
