//! Judges a learner's program: a [`Host`] builds and runs it, and all else is here.

mod causes;
mod compare;
mod complaint;
mod exam;
pub mod host;
pub mod languages;
mod last_error;
mod outcome;
mod report;
mod runner;
mod sanitizer;
mod shrink;
mod trial;
mod verdict;

pub use exam::{Exam, Runtime};
pub use host::Host;
pub use outcome::Outcome;
pub use report::{COLUMNS, Report};
pub use verdict::Verdict;
