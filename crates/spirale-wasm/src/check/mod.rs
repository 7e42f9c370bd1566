//! Running and judging a learner's program.

mod doubt;
pub mod host;
mod pasted;
pub mod session;
