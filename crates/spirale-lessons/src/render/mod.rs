//! A tutorial as text, as a page and as JSON.

mod diagram;
mod json;
mod page;
mod picture;
mod stepper;
mod steps_json;
mod steps_text;
mod text;
