//! Pictures: one scene, and a writer for each file format.

mod blanks;
mod brief;
#[cfg(feature = "png")]
mod dots;
pub mod figure;
#[cfg(feature = "font")]
mod font;
#[cfg(feature = "gif")]
mod gif;
mod margins;
mod marked;
mod metrics;
mod picture;
#[cfg(feature = "png")]
mod png;
#[cfg(any(feature = "png", feature = "gif"))]
mod raster;
mod route;
mod run_sieve;
mod scene;
pub mod svg;
mod theme;
mod viewport;

pub use blanks::Blanks;
pub use brief::Brief;
pub use picture::{DrawError, Kind, Picture};
pub use route::Route;
pub use theme::Theme;
