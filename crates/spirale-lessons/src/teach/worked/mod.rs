//! Worked examples: a method carried out on one input. Every cell and number in them comes from
//! the library, and a test holds each step's variables to a run of the method's code.

mod choice;
mod diamond;
mod endless;
mod hexagons;
mod shells;
mod sums;
mod tables;
mod telling;
mod turns;

pub use choice::lesson;
pub use telling::Example;
