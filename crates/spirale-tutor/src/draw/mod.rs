//! Pictures: one scene, and a writer for each file format.

mod blanks;
mod brief;
#[cfg(feature = "png")]
mod dots;
pub(crate) mod figure;
#[cfg(feature = "font")]
mod font;
#[cfg(feature = "gif")]
mod gif;
mod margins;
mod metrics;
mod picture;
#[cfg(feature = "png")]
mod png;
#[cfg(any(feature = "png", feature = "gif"))]
mod raster;
mod scene;
pub(crate) mod svg;
mod theme;

pub use blanks::Blanks;
pub use brief::Brief;
pub use picture::{DrawError, Kind, Picture};
pub use theme::Theme;
