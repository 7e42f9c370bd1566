//! A process and its descendants are a job object, which ends them when it closes.

use std::io;
use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::sync::{Arc, Mutex, PoisonError};

use spirale_tutor::check::host::Ending;
use win32job::{ExtendedLimitInfo, Job};

/// Keeps the child from our console, and from its Ctrl-C.
const CREATE_NO_WINDOW: u32 = 0x0800_0000;

#[derive(Clone)]
pub struct Tree(Arc<Mutex<Option<Job>>>);

/// Windows takes a stack's size from the program's file.
pub fn spawn(command: &mut Command, _stack: u64) -> io::Result<(Child, Tree)> {
    let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
    let mut child = command.creation_flags(CREATE_NO_WINDOW).spawn()?;
    // A child that has already ended cannot be assigned, and need not be.
    if let Err(error) = job.assign_process(child.as_raw_handle() as isize)
        && child.try_wait()?.is_none()
    {
        child.kill()?;
        return Err(error.into());
    }
    Ok((child, Tree(Arc::new(Mutex::new(Some(job))))))
}

impl Tree {
    pub fn kill(&self) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).take();
    }

    pub fn clean_up(self) {
        self.kill();
    }
}

/// A fault such as an access violation is a code with its top bit set.
pub fn ending(status: ExitStatus) -> Ending {
    match status.code() {
        Some(code) if code >= 0 => Ending::Exited(code.into()),
        _ => Ending::Killed(status.to_string()),
    }
}

pub fn inherited_peak() -> u64 {
    0
}

pub fn largest_stack() -> u64 {
    u64::MAX
}

pub fn share_of_memory(_id: u32) -> Option<u64> {
    None
}

pub fn wants_to_run(_id: u32) -> bool {
    false
}
