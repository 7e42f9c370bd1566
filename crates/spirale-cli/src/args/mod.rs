//! Options that several commands share, each checked once into a type.

mod chosen;
mod region;
mod spiral;

pub use chosen::Chosen;
pub use region::{GridArgs, WindowArgs};
pub use spiral::{SpiralOptions, parse_size};
