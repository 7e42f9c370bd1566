//! A problem is data: named inputs with bounds, a spiral, and what to print of it.
//!
//! Reading an input, the cases, the right answer and the description all follow from that.

mod answer;
pub mod case;
mod cases;
mod catalogue;
pub mod content;
mod definition;
mod describe;
mod file;
mod formula;
pub mod input;
pub mod judge;
pub mod mistake;
mod naming;
mod question;
mod ranges;
mod reader;
mod reading;
mod solve;
mod spiral_rule;
mod template;
mod variant;
mod write;

pub use answer::{Answer, Part};
pub use cases::{Family, MOST_CELLS, TestCase};
pub use catalogue::catalogue;
pub use definition::Problem;
pub use naming::named;
pub use reader::Parsed;
pub use reading::Reading;
pub use variant::Overrides;
