//! Choosing a spiral, and seeing it as the user does.

mod itinerary;
mod numbered;
mod options;
mod request;
mod size;

pub use itinerary::{Itinerary, Leg, Order, Selection};
pub use numbered::{Numbered, check_corner_order};
pub use options::{Choice, Placement};
pub use request::SpiralRequest;
pub use size::{most_square, parse_side, parse_size};
