//! Options that several commands share, each checked once into a type.

mod choice;
mod chosen;
mod region;
mod spiral;

pub use choice::one_of;
pub use chosen::Chosen;
pub use region::{GridArgs, WindowArgs};
pub use spiral::{SpiralOptions, parse_size};
