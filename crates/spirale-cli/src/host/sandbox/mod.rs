//! Containment: what a build or a run of a source may reach, and each system's means to hold it
//! to that. `docs/containment.md` gives the rules.

mod environment;
mod policy;
mod probe;
mod readable;
#[cfg(target_os = "linux")]
#[path = "linux/mod.rs"]
mod system;
// Another Unix has no Seatbelt, and the probe finds that nothing holds there.
#[cfg(all(unix, not(target_os = "linux")))]
#[path = "macos.rs"]
mod system;
#[cfg(windows)]
#[path = "windows.rs"]
mod system;

pub use environment::fixed_environment;
pub use policy::{Purpose, Sandbox};
pub use probe::Containment;
pub use readable::readable_folders;
pub use system::contained_command;
#[cfg(windows)]
pub use system::lower_and_resume;
#[cfg(target_os = "linux")]
pub use system::tracer;
