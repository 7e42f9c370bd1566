//! Judges a learner's program: a [`Host`] builds and runs it, and all else is here.

mod causes;
mod code;
mod compare;
mod complaint;
mod deadline;
mod departure;
mod exam;
mod free_path;
mod help;
pub mod host;
mod lab;
pub mod languages;
mod last_error;
mod mend;
mod outcome;
mod report;
mod runner;
mod sanitizer;
mod shrink;
mod tally;
mod trace;
mod trial;
mod tryout;
mod verdict;

pub use exam::{Exam, Runtime};
pub use help::{Advice, Tutor};
pub use host::Host;
pub use outcome::{Outcome, Warning};
pub use report::{COLUMNS, Grade, Report, class_index};
pub use runner::{FEW_CELLS, input_and_answer};
pub use tryout::try_out;
pub use verdict::Verdict;
