//! A process and its descendants are a process group.

use std::collections::BTreeSet;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::sync::{Mutex, Once, PoisonError};
use std::{fs, io};

use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitOptions};
use spirale_tutor::check::host::{Ending, MEGABYTE};

/// Room for a large local array, but not for one call a cell of a 999×999 grid.
pub const STACK_BYTES: u64 = 16 * MEGABYTE;

/// The groups to spare: those of the runs that are still going on, and those that were there first.
static SPARED: Mutex<BTreeSet<i32>> = Mutex::new(BTreeSet::new());

#[derive(Clone)]
pub struct Tree(Pid);

pub fn spawn(command: &mut Command) -> io::Result<(Child, Tree)> {
    static PREPARED: Once = Once::new();
    let mut spared = SPARED.lock().unwrap_or_else(PoisonError::into_inner);
    PREPARED.call_once(|| {
        // A shell can hand us children of its own, as in `spirale check … > >(tee log)`.
        let groups = adopted().into_iter().filter_map(|child| process::getpgid(Some(child)).ok());
        spared.extend(groups.map(Pid::as_raw_pid));
        prepare();
    });
    let child = command.process_group(0).spawn()?;
    let leader = Pid::from_child(&child);
    spared.insert(leader.as_raw_pid());
    Ok((child, Tree(leader)))
}

/// Children inherit these limits.
fn prepare() {
    for (resource, wanted) in [(Resource::Stack, STACK_BYTES), (Resource::Core, 0)] {
        let maximum = process::getrlimit(resource).maximum;
        let current = Some(wanted.min(maximum.unwrap_or(wanted)));
        let _ = process::setrlimit(resource, Rlimit { current, maximum });
    }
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
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kilobytes = status.split("VmHWM:").nth(1).and_then(|rest| rest.split_whitespace().next());
    // The kernel's two counts can differ a little.
    kilobytes.and_then(|text| text.parse().ok()).map_or(0, |kb: u64| (kb << 10) + MEGABYTE)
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
