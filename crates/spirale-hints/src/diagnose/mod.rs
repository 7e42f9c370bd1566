//! Where a program leaves the right answer, told from its output alone. Where an output fits
//! several stories, an account says only what they share.

mod account;
mod board;
mod format;
mod formula;
mod grid;
mod inquiry;
mod lines;
mod rotation;
mod sides;
mod step;
mod walk;

pub use account::Marks;
pub use board::{Board, Square, is_blank};
pub use format::numbers;
pub use grid::spelled;
pub use inquiry::{Departure, inquire};
pub use walk::{Stop, Walk};
