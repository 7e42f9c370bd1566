//! Runs one process within limits, and leaves none of its children behind.

mod launch;
#[cfg(unix)]
#[path = "unix.rs"]
mod system;
#[cfg(windows)]
#[path = "windows.rs"]
mod system;
mod watch;

pub use launch::{Launch, start_of};
pub use system::STACK_BYTES;
