//! Lessons. A method is carried out into steps, which are data; words and pictures come after.

mod at;
mod diagram;
mod find;
mod grid;
mod json;
mod lesson;
mod page;
mod picture;
mod ring;
mod runs;
mod text;
mod window;
mod wording;

pub use at::at;
pub use find::{Sides, find};
pub use grid::grid;
pub use json::{Document, json_text};
pub use lesson::{Cue, Fact, Highlight, Labels, Lesson, Subject};
pub use page::{SCRIPT, STYLE, stepper};
pub use runs::shown;
pub use text::text;
pub use window::window;
pub use wording::{direction_name, place, title};
