//! A process and its descendants are a job object, which ends them when it closes.

use std::io;
use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::sync::{Arc, Mutex, PoisonError};

use spirale_judge::host::Ending;
use win32job::{ExtendedLimitInfo, Job};
use windows_sys::Win32::System::Threading::CREATE_NO_WINDOW;

use super::start::Start;
use crate::host::sandbox::lower_and_resume;

#[derive(Clone)]
pub struct Tree(Arc<Mutex<Option<Job>>>);

pub fn spawn(command: &mut Command, start: Start) -> io::Result<(Child, Tree)> {
    let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
    if !start.is_contained {
        // Keeps the child from our console, and from its Ctrl-C.
        command.creation_flags(CREATE_NO_WINDOW);
    }
    let mut child = command.spawn()?;
    // A child that has already ended cannot be assigned, and need not be.
    if let Err(error) = job.assign_process(child.as_raw_handle() as isize)
        && child.try_wait()?.is_none()
    {
        child.kill()?;
        return Err(error.into());
    }
    if start.is_contained {
        lower_and_resume(&mut child)?;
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

pub fn bytes_in_removed_files(_id: u32) -> u64 {
    0
}

pub fn wants_to_run(_id: u32) -> bool {
    false
}
