//! Text for people: made safe to show, and fitted to a screen.

mod layout;
mod safe;

pub use layout::{SCREEN_COLUMNS, aligned, fitted, grouped, grouped_signed, indented, wrap};
pub use safe::{escaped, printable, printable_lines, quoted, quoted_path};
