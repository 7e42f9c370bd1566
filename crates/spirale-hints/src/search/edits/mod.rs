//! Every edit that is worth trying on a source. Each file knows one family of slips.

mod branches;
mod conditions;
mod gaps;
mod gather;
mod grids;
mod marks;
mod missing;
mod operators;
mod order;
mod printing;
mod reading;
mod statements;
mod suggestions;
mod tokens;
mod twice;
mod values;
mod width;

pub use gather::edits;
pub use grids::is_a_size;
