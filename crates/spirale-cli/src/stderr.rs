//! Errors and notes, which go to standard error.

use std::io::Write;

use anstyle::{AnsiColor, Style};
use spirale_text::error::Error;
use spirale_text::lang::Worded;

use crate::locale::{either, lang};

/// Gives the exit status.
pub fn report(error: Error) -> u8 {
    if error.is_closed_pipe() {
        return 0;
    }
    tell(AnsiColor::Red, either("error", "오류"), &error.message(lang()));
    2
}

pub fn note(text: impl Worded) {
    tell(AnsiColor::Cyan, either("note", "참고"), &text.worded(lang()));
}

fn tell(colour: AnsiColor, label: &str, text: &str) {
    let style = Style::new().bold().fg_color(Some(colour.into()));
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {text}");
}
