//! What went wrong, and what to do about it.

use std::io::{self, Write};
use std::process::ExitCode;

use anstyle::{AnsiColor, Style};

pub type Result<T = ()> = std::result::Result<T, Error>;

#[derive(Debug)]
pub enum Error {
    /// The reader of our output has gone, as with `| head`.
    ClosedPipe,
    Refused {
        cause: String,
        fix: String,
    },
}

/// Builds an [`Error`] from two format strings: the cause, and the way out.
macro_rules! refusal {
    ($cause:literal $(, $a:expr)*; $fix:literal $(, $b:expr)* $(,)?) => {
        $crate::error::Error::Refused { cause: format!($cause $(, $a)*), fix: format!($fix $(, $b)*) }
    };
}

/// Returns a [`refusal!`].
macro_rules! refuse {
    ($($words:tt)*) => { return Err($crate::error::refusal!($($words)*)) };
}

pub(crate) use {refusal, refuse};

impl Error {
    pub fn on_line(self, line: u64) -> Self {
        self.about(&format!("line {line}"))
    }

    pub fn about(self, place: &str) -> Self {
        match self {
            Self::Refused { cause, fix } => {
                Self::Refused { cause: format!("{place}: {cause}"), fix }
            }
            closed => closed,
        }
    }

    /// A failure to read or write `what`.
    pub fn io(verb: &str, what: &str, error: &io::Error) -> Self {
        use io::ErrorKind::*;
        let fix = match error.kind() {
            BrokenPipe => return Self::ClosedPipe,
            StorageFull | QuotaExceeded | FileTooLarge => {
                "free some space, or write to another disk"
            }
            NotFound => "check the name, and that its folder exists",
            IsADirectory => "name a file, not a folder",
            PermissionDenied | ReadOnlyFilesystem => {
                "check its permissions, or choose another place"
            }
            InvalidData => "save it as UTF-8",
            _ => "",
        };
        refusal!("cannot {verb} {what}: {error}"; "{fix}")
    }

    pub fn report(self) -> ExitCode {
        let Self::Refused { cause, fix } = self else { return ExitCode::SUCCESS };
        let fix: String = fix.lines().map(|line| format!("\n  {line}")).collect();
        tell(AnsiColor::Red, "error", &(cause + &fix));
        ExitCode::from(2)
    }
}

/// `?` on a write. Reads name their source with [`Error::io`].
impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::io("write", "the output", &error)
    }
}

/// For what the commands have already ruled out with a better message.
impl From<spirale::Error> for Error {
    fn from(error: spirale::Error) -> Self {
        refusal!("{error}"; "")
    }
}

pub fn note(text: &str) {
    tell(AnsiColor::Cyan, "note", text);
}

fn tell(colour: AnsiColor, label: &str, text: &str) {
    let style = Style::new().bold().fg_color(Some(colour.into()));
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {text}");
}

/// Users' text with nothing in it that a terminal would act on.
pub fn printable(text: &str) -> String {
    let acts =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().fold(String::new(), |mut safe, c| {
        if acts(c) {
            safe.extend(c.escape_default())
        } else {
            safe.push(c)
        }
        safe
    })
}

/// Users' text for a message: printable, short and in quotes.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("'{}…'", printable(&text[..end])),
        None => format!("'{}'", printable(text)),
    }
}

pub fn quoted_path(path: &std::path::Path) -> String {
    format!("'{}'", printable(&path.to_string_lossy()))
}

/// `1234567` as `1,234,567`.
pub fn grouped(number: u128) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}
