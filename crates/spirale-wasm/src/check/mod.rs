//! Running and judging a learner's program.

mod doubt;
pub mod host;
mod panel;
mod pasted;
pub mod session;
mod tryout;
