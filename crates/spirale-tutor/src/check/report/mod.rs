//! Tells what a check found: as a page, as JSON, or as a row of a teacher's table.

mod difference;
mod json;
mod page;
mod summary;

pub use summary::{COLUMNS, Report};
