//! Errors with an English text alone.

pub use spirale_tutor::error::{Action, Error, Result};
use spirale_tutor::lang::Lang;
pub use spirale_tutor::text::{grouped, printable, quoted, quoted_path};

#[derive(Debug)]
pub struct EnglishOnly(pub String, pub String);

impl spirale_tutor::error::Refusal for EnglishOnly {
    fn cause(&self, _: Lang) -> String {
        self.0.clone()
    }

    fn fix(&self, _: Lang) -> String {
        self.1.clone()
    }
}

/// Builds an [`Error`] from two format strings: the cause, and the way out.
macro_rules! refusal {
    ($cause:literal $(, $a:expr)*; $fix:literal $(, $b:expr)* $(,)?) => {
        $crate::error::Error::from(
            $crate::error::EnglishOnly(format!($cause $(, $a)*), format!($fix $(, $b)*))
        )
    };
}

/// Returns a [`refusal!`].
macro_rules! refuse {
    ($($words:tt)*) => { return Err($crate::error::refusal!($($words)*)) };
}

pub(crate) use {refusal, refuse};
