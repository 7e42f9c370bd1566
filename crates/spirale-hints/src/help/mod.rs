//! What follows a verdict: what the program did, which line is wrong, and how to mend it.

mod advice;
mod hint;
mod replay;
mod story;
mod suspect;
mod tutor;

pub use advice::Advice;
pub use replay::{Move, Replay};
pub use tutor::Tutor;
