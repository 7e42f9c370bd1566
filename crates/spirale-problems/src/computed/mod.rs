//! The questions that fit no kind, each as a function of its own.

mod diagonals;
mod neighbours;
mod rotation;
mod tornado;

pub use diagonals::diagonal_sum;
pub use neighbours::neighbour_sums;
pub use rotation::{rings_of, rotated};
pub use tornado::Storm;
