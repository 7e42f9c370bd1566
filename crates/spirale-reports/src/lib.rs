//! Tells what a check found: as a page, as JSON, or as a row of a teacher's table.

mod diagnosis;
mod difference;
mod grade;
mod index;
mod json;
mod page;
mod prints;
mod replay;
mod summary;

pub use difference::difference;
pub use grade::{COLUMNS, Grade};
pub use index::class_index;
pub use summary::Report;
