//! The tutor's `Host` over this machine's compilers and processes.

mod command;
mod machine;
mod process;
mod program;
mod scratch;
mod sweep;
mod toolchains;

pub use command::command_program;
pub use machine::Machine;
pub use program::Program;
