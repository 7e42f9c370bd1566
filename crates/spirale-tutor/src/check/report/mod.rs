//! Tells what a check found: as a page, as JSON, or as a row of a teacher's table.

mod advice;
mod difference;
mod json;
mod page;
mod prints;
mod replay;
mod summary;

pub use summary::{COLUMNS, HINT_COLUMN, Report};
