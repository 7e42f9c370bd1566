//! From a lesson to a program: a method's rule, its code, and a whole problem's tutorial.
//!
//! A method is a *recipe*: its words in `recipes/`, and its source in each language in
//! `assets/code/`. The sources are real programs for one orientation, cut into parts by comments.

mod cues;
mod json;
mod listing;
mod orientation;
mod page;
mod plan;
mod problem;
mod recipe;
mod starter;
mod text;
mod topics;
mod tutorial;
mod worked;

pub use problem::Request;
pub use recipe::CODE_LANGUAGES;
pub use starter::starter;
pub use topics::{CodeError, Topic};
pub use tutorial::Tutorial;
