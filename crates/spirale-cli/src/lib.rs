//! The `spirale` command, for its own binary and for the Python package.
//!
//! This crate's Rust items are internal: nothing in them is a promise.

mod args;
mod commands;
#[cfg(windows)]
mod double_click;
pub mod embed;
mod help;
mod home;
mod host;
mod interrupt;
mod locale;
mod output;
mod shell;
mod stderr;
mod table;

use std::ffi::OsString;
use std::io::Write;

/// Runs the words after `spirale`, and gives the exit status. It takes over the process's signals.
pub fn run(words: Vec<OsString>) -> u8 {
    locale::settle(&words);
    interrupt::own_the_signals();
    #[cfg(windows)]
    if double_click::opened_the_window(&words) {
        return double_click::explain();
    }
    let status = commands::run(words).unwrap_or_else(stderr::report);
    // Nothing does this for us when Python's process ends.
    let _ = std::io::stdout().flush();
    status
}
