//! `check`: options and files in, the tutor's exam on this machine, reports out.

mod errors;
mod format;

mod run;
mod stages;
mod submission;
mod table;

pub use run::{Check, after_help};
