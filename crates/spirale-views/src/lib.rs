//! A spiral as its user chooses and sees it: its options, its shape's facts, marks, rays and
//! pictures.

pub mod draw;
pub mod expr;
pub mod marks;
pub mod ray;
pub mod search;
pub mod shapes;
pub mod spiral;
pub mod tiling;
