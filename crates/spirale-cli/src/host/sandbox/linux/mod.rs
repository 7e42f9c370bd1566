//! Linux: Landlock for files and signals, and seccomp for the system calls that Landlock leaves.

mod files;
mod syscalls;
pub mod tracer;

use std::fs::{self, File};
use std::io::{self, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::thread;

use landlock::RulesetCreated;
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};
use syscalls::Filter;

use super::policy::{Policy, Targets};

/// Made ahead, since nothing may be allocated between a fork and its exec.
struct Restrictions {
    files: Option<RulesetCreated>,
    filter: Filter,
}

impl Restrictions {
    fn new(policy: &Policy) -> io::Result<Self> {
        let files = Some(files::ruleset(policy).map_err(io::Error::other)?);
        let filter = Filter::new(policy.purpose, files::can_scope_signals())?;
        Ok(Self { files, filter })
    }

    /// They hold for this thread and all that it starts.
    fn apply(&mut self) -> io::Result<()> {
        // Root's program is no more powerful than anyone's.
        let none = CapabilitySet::empty();
        set_capabilities(
            None,
            CapabilitySets { effective: none, permitted: none, inheritable: none },
        )?;
        if let Some(files) = self.files.take() {
            files.restrict_self().map_err(|_| io::Error::last_os_error())?;
        }
        self.filter.apply()
    }
}

#[expect(unsafe_code, reason = "system calls between fork and exec")]
pub fn contained_command(program: &Path, policy: &Policy) -> io::Result<Command> {
    let (mut command, mut restrictions) = (Command::new(program), Restrictions::new(policy)?);
    // SAFETY: the closure makes only system calls, on memory that it owns. It allocates nothing
    // and takes no lock, so it is sound in the child of a process with threads.
    unsafe {
        command.pre_exec(move || {
            // A file that the user's shell left open, as with `3>log`, would be a way out.
            libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC);
            restrictions.apply()
        });
    }
    Ok(command)
}

/// Gives whether the network was refused. Both means bind one thread, so it needs no process.
pub fn try_to_escape(policy: &Policy, targets: &Targets) -> io::Result<bool> {
    let mut restrictions = Restrictions::new(policy)?;
    let attempt = move || {
        restrictions.apply()?;
        fs::write(targets.copy, fs::read(targets.secret).unwrap_or_default())?;
        let victim = File::options().append(true).open(targets.victim);
        let _ = victim.and_then(|mut victim| victim.write_all(b"x"));
        let connection = TcpStream::connect((Ipv4Addr::LOCALHOST, targets.port));
        Ok(connection.is_err_and(|error| error.kind() == io::ErrorKind::PermissionDenied))
    };
    thread::scope(|scope| scope.spawn(attempt).join().unwrap_or(Ok(false)))
}
