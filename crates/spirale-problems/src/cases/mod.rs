//! The inputs that a program is tested on: the same ones, in the same order, on every run.
//!
//! They follow from the bounds and from the spiral. Each file here makes one family's numbers.

mod digits;
mod extremes;
mod geometry;
mod list;
mod random;
mod small;

pub use list::{Family, MOST_CELLS, TestCase, too_large};
