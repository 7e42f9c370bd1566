//! All of spirale that teaches and judges, with no options, files, processes, threads or clock.
//!
//! This crate is internal: its Rust items are no promise, and may change in any release. The
//! `spirale` library and the `spirale` command are what programs can depend on.

pub mod check;
pub mod draw;
pub mod error;
pub mod explain;
pub mod expr;
pub mod html;
pub mod input;
pub mod lang;
pub mod marks;
pub mod named;
pub mod particles;
pub mod problem;
pub mod ray;
mod search;
pub mod shapes;
pub mod spiral;
pub mod teach;
pub mod text;
pub mod tiling;
