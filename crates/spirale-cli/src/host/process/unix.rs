//! A process and its descendants are a process group.

use std::collections::BTreeSet;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::sync::{Mutex, Once, PoisonError};
use std::{fs, io};

use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitOptions};
use spirale_tutor::check::host::{Ending, MEGABYTE};

/// The groups to spare: those of the runs that are still going on, and those that were there first.
static SPARED: Mutex<BTreeSet<i32>> = Mutex::new(BTreeSet::new());

#[derive(Clone)]
pub struct Tree(Pid);

pub fn spawn(command: &mut Command, stack: u64) -> io::Result<(Child, Tree)> {
    static PREPARED: Once = Once::new();
    let mut spared = SPARED.lock().unwrap_or_else(PoisonError::into_inner);
    PREPARED.call_once(|| {
        // A shell can hand us children of its own, as in `spirale check … > >(tee log)`.
        let groups = adopted().into_iter().filter_map(|child| process::getpgid(Some(child)).ok());
        spared.extend(groups.map(Pid::as_raw_pid));
        prepare();
    });
    // The child inherits it, and the lock keeps other threads from changing it first.
    set_limit(Resource::Stack, stack);
    let child = command.process_group(0).spawn()?;
    let leader = Pid::from_child(&child);
    spared.insert(leader.as_raw_pid());
    Ok((child, Tree(leader)))
}

fn set_limit(resource: Resource, wanted: u64) {
    let maximum = process::getrlimit(resource).maximum;
    let current = Some(wanted.min(maximum.unwrap_or(wanted)));
    let _ = process::setrlimit(resource, Rlimit { current, maximum });
}

pub fn largest_stack() -> u64 {
    process::getrlimit(Resource::Stack).maximum.unwrap_or(u64::MAX)
}

fn prepare() {
    set_limit(Resource::Core, 0);
    // A descendant that leaves its group becomes our child once its parent has ended.
    #[cfg(target_os = "linux")]
    let _ = process::set_child_subreaper(Some(process::getpid()));
}

impl Tree {
    pub fn kill(&self) {
        let _ = process::kill_process_group(self.0, Signal::KILL);
    }

    pub fn clean_up(self) {
        self.kill();
        while process::waitpgid(self.0, WaitOptions::empty()).is_ok() {}
        let mut spared = SPARED.lock().unwrap_or_else(PoisonError::into_inner);
        spared.remove(&self.0.as_raw_pid());
        let is_stray = |&child: &Pid| {
            process::getpgid(Some(child)).is_ok_and(|group| !spared.contains(&group.as_raw_pid()))
        };
        let end = |stray| {
            process::kill_process(stray, Signal::KILL)?;
            process::waitpid(Some(stray), WaitOptions::empty())
        };
        // The end of one stray hands us its own children.
        while adopted().into_iter().filter(is_stray).filter_map(|stray| end(stray).ok()).count() > 0
        {
        }
    }
}

/// Only Linux has this list.
fn adopted() -> Vec<Pid> {
    let list = fs::read_to_string(format!("/proc/self/task/{}/children", std::process::id()));
    let list = list.unwrap_or_default();
    list.split_whitespace().filter_map(|id| Pid::from_raw(id.parse().ok()?)).collect()
}

/// Linux starts a child's peak memory at ours, so a figure up to this says nothing of the child.
pub fn inherited_peak() -> u64 {
    // The kernel's two counts can differ a little.
    bytes_in("/proc/self/status", "VmHWM:").map_or(0, |bytes| bytes + MEGABYTE)
}

/// With each shared page divided among its users. Only Linux says.
pub fn share_of_memory(id: u32) -> Option<u64> {
    bytes_in(&format!("/proc/{id}/smaps_rollup"), "\nPss:")
}

fn bytes_in(file: &str, label: &str) -> Option<u64> {
    let text = fs::read_to_string(file).ok()?;
    let kilobytes: u64 = text.split(label).nth(1)?.split_whitespace().next()?.parse().ok()?;
    Some(kilobytes << 10)
}

/// Whether a thread of it is working, or waiting for a processor or a disk. Only Linux says.
pub fn wants_to_run(id: u32) -> bool {
    let threads = fs::read_dir(format!("/proc/{id}/task")).into_iter().flatten().flatten();
    threads
        .filter_map(|thread| fs::read_to_string(thread.path().join("stat")).ok())
        .any(|stat| stat.rsplit(") ").next().is_some_and(|rest| rest.starts_with(['R', 'D'])))
}

pub fn ending(status: ExitStatus) -> Ending {
    match status.code() {
        Some(code) => Ending::Exited(code.into()),
        None if status.signal() == Some(Signal::SEGV.as_raw()) => {
            Ending::Killed("segmentation fault (SIGSEGV)".into())
        }
        None => Ending::Killed(status.to_string()),
    }
}
