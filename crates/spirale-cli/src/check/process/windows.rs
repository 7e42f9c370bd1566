//! A process and its descendants are a job object, which ends them when it closes.

use std::io;
use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::sync::{Arc, Mutex, PoisonError};

use win32job::{ExtendedLimitInfo, Job};

/// Keeps the child from our console, and from its Ctrl-C.
const CREATE_NO_WINDOW: u32 = 0x0800_0000;

#[derive(Clone)]
pub struct Tree(Arc<Mutex<Option<Job>>>);

pub fn spawn(command: &mut Command) -> io::Result<(Child, Tree)> {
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

pub fn inherited_peak() -> u64 {
    0
}
