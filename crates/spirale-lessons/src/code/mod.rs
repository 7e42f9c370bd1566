//! A method's rule and its code, filled in for one orientation.

mod listing;
mod method_file;
mod orientation;
mod placeholders;

pub use listing::{Blueprint, Listing, RuleStep};
pub use method_file::{CODE_LANGUAGES, MethodFile, code_language};
pub use orientation::{SIDES, Side, centre, roomy, sides};
pub use placeholders::{Placeholders, plus, signed_ring, with_term};
