//! Searches for the smallest change to a source that makes it pass every case.
//!
//! Most changes are edits, thousands of which are woven into one program and tried in the lab. A
//! change that no switch can stand for, such as to a type or to a source that does not compile, is
//! a rewrite, and is built on its own. Either counts only once it has passed a real check.

mod candidate;
mod confirm;
mod edit;
mod edits;
mod honesty;
mod placement;
mod probe;
mod rewrites;
mod search;
mod sieve;
mod switches;
mod weave;

pub use search::{Leads, Mend, Search};
