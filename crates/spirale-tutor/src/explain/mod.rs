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
mod text;
mod window;
mod wording;

pub use at::at;
pub use find::find;
pub use grid::{Method, grid};
pub use json::json;
pub use lesson::Lesson;
pub use page::page;
pub use text::text;
pub use window::window;
