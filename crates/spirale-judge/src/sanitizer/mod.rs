//! Runs C and C++ again under the address and undefined-behaviour sanitizers.

mod finding;
mod inspection;

pub use inspection::Inspection;
