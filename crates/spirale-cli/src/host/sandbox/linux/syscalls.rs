//! The seccomp filter. A refused call fails with `EPERM`, and the program goes on.

use std::collections::BTreeMap;
use std::io;
use std::mem::offset_of;

use libc::c_long;
use seccompiler::SeccompCmpOp::{Eq, MaskedEq, Ne};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule, sock_filter,
};

use crate::host::sandbox::policy::Purpose;

/// `fchmodat2`, on every processor. It and all newer calls are answered as an older kernel would,
/// so that none is allowed by being unknown. That covers the numbers of x32 too.
const FIRST_UNKNOWN: u32 = 452;
/// Stands for the process's id, which is not known until after the fork.
const OWN_ID: u32 = 0x7fff_5eed;
const F_SETOWN_EX: i32 = 15;
const FIOSETOWN: i32 = 0x8901;
const SIOCSPGRP: i32 = 0x8902;

const ALWAYS: &[c_long] = &[
    // The network. A socket may be made, as runtimes do when they start, and never used.
    libc::SYS_connect,
    libc::SYS_bind,
    libc::SYS_listen,
    libc::SYS_sendmsg,
    libc::SYS_sendmmsg,
    // Leaving the process group, by which all of a program's processes are ended.
    libc::SYS_setsid,
    libc::SYS_setpgid,
    // What the user's other processes share.
    libc::SYS_shmget,
    libc::SYS_shmat,
    libc::SYS_shmctl,
    libc::SYS_msgget,
    libc::SYS_msgsnd,
    libc::SYS_msgrcv,
    libc::SYS_msgctl,
    libc::SYS_semget,
    libc::SYS_semop,
    libc::SYS_semtimedop,
    libc::SYS_semctl,
    libc::SYS_mq_open,
    libc::SYS_mq_unlink,
    libc::SYS_add_key,
    libc::SYS_keyctl,
    libc::SYS_request_key,
    libc::SYS_inotify_add_watch,
    libc::SYS_fanotify_mark,
    libc::SYS_setpriority,
    libc::SYS_ioprio_set,
    // Ways round this filter, or round Landlock before Linux 6.2.
    libc::SYS_io_uring_setup,
    libc::SYS_unshare,
    libc::SYS_truncate,
    libc::SYS_openat2,
];

/// Landlock has no say over a file's mode, owner or times. `fallocate` fills a disk at once.
const IN_A_RUN: &[c_long] = &[
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chmod,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_lchown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utime,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utimes,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_futimesat,
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    libc::SYS_fallocate,
];

/// The calls that open a file, and which argument has their flags.
const OPENS: &[(c_long, u8)] = &[
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_open, 1),
    (libc::SYS_openat, 2),
];

type Rules = BTreeMap<c_long, Vec<SeccompRule>>;

pub struct Filter(BpfProgram);

impl Filter {
    pub fn new(purpose: Purpose, are_signals_scoped: bool) -> io::Result<Self> {
        let compile = || {
            let mut rules = rules()?;
            if !are_signals_scoped {
                rules.extend(signal_rules()?);
            }
            let (refuse, processor) =
                (SeccompAction::Errno(libc::EPERM as u32), std::env::consts::ARCH.try_into()?);
            SeccompFilter::new(rules, SeccompAction::Allow, refuse, processor)?.try_into()
        };
        let by_argument: BpfProgram =
            compile().map_err(|error: BackendError| io::Error::other(error))?;
        Ok(Self([refusing_by_number(purpose), by_argument].concat()))
    }

    /// It allocates nothing.
    pub fn apply(&mut self) -> io::Result<()> {
        for instruction in self.0.iter_mut().filter(|instruction| instruction.k == OWN_ID) {
            instruction.k = std::process::id();
        }
        seccompiler::apply_filter(&self.0).map_err(|_| io::Error::last_os_error())
    }
}

/// A call with no rule is always refused, and one with several if any of them matches.
fn rules() -> Result<Rules, BackendError> {
    let mut rules = Rules::new();
    let other_family = vec![int(0, Ne, libc::AF_INET)?, int(0, Ne, libc::AF_INET6)?];
    rules.insert(libc::SYS_socket, vec![SeccompRule::new(other_family)?]);
    let has_address = SeccompCondition::new(4, SeccompCmpArgLen::Qword, Ne, 0)?;
    rules.insert(libc::SYS_sendto, vec![SeccompRule::new(vec![has_address])?]);
    // The limits of another process can end it.
    rules.insert(libc::SYS_prlimit64, vec![when(0, Ne, 0)?]);
    // Before Linux 6.2, leave to read a file is leave to empty it with `O_TRUNC`.
    let mode_and_truncate = (libc::O_ACCMODE | libc::O_TRUNC) as u64;
    for &(call, flags) in OPENS {
        let empties = |mode| when(flags, MaskedEq(mode_and_truncate), mode | libc::O_TRUNC);
        rules.insert(call, vec![empties(libc::O_RDONLY)?, empties(libc::O_ACCMODE)?]);
    }
    Ok(rules)
}

/// Where Landlock cannot tell a program's processes from others, it may signal only its first.
fn signal_rules() -> Result<Rules, BackendError> {
    let by_process_id =
        [libc::SYS_kill, libc::SYS_tgkill, libc::SYS_rt_sigqueueinfo, libc::SYS_rt_tgsigqueueinfo];
    let another = when(0, Ne, OWN_ID as i32)?;
    let mut rules = Rules::from_iter(by_process_id.map(|call| (call, vec![another.clone()])));
    // musl's `raise` names only a thread, and the first thread has the id of its process.
    rules.insert(libc::SYS_tkill, vec![another]);
    rules.insert(libc::SYS_pidfd_send_signal, Vec::new());
    // The owner of a file is sent a signal when it can be read.
    rules.insert(libc::SYS_fcntl, vec![when(1, Eq, libc::F_SETOWN)?, when(1, Eq, F_SETOWN_EX)?]);
    rules.insert(libc::SYS_ioctl, vec![when(1, Eq, FIOSETOWN)?, when(1, Eq, SIOCSPGRP)?]);
    Ok(rules)
}

fn when(argument: u8, test: SeccompCmpOp, value: i32) -> Result<SeccompRule, BackendError> {
    SeccompRule::new(vec![int(argument, test, value)?])
}

fn int(argument: u8, test: SeccompCmpOp, value: i32) -> Result<SeccompCondition, BackendError> {
    SeccompCondition::new(argument, SeccompCmpArgLen::Dword, test, value as u64)
}

/// These instructions go before those of `seccompiler`, which cannot match a range of calls, and
/// spends five on each number. The kernel compiles them all at every start.
fn refusing_by_number(purpose: Purpose) -> BpfProgram {
    use libc::{BPF_ABS, BPF_JA, BPF_JEQ, BPF_JGE, BPF_JMP, BPF_K, BPF_LD, BPF_RET, BPF_W};

    let instruction = |code: u32, k, jt, jf| sock_filter { code: code as u16, jt, jf, k };
    let load = |offset: usize| instruction(BPF_LD | BPF_W | BPF_ABS, offset as u32, 0, 0);
    let fail = |error: i32| instruction(BPF_RET, libc::SECCOMP_RET_ERRNO | error as u32, 0, 0);
    let mut program = vec![
        // The kernel first tries a filter on every number, which doubles the time of a short run.
        // It gives that up when the filter looks at an argument.
        load(offset_of!(libc::seccomp_data, args)),
        load(offset_of!(libc::seccomp_data, nr)),
        instruction(BPF_JMP | BPF_JGE | BPF_K, FIRST_UNKNOWN, 0, 1),
        fail(libc::ENOSYS),
    ];
    let refused = [ALWAYS, if purpose == Purpose::Run { IN_A_RUN } else { &[] }].concat();
    for (index, &call) in refused.iter().enumerate() {
        let to_the_refusal = (refused.len() - index) as u8;
        program.push(instruction(BPF_JMP | BPF_JEQ | BPF_K, call as u32, to_the_refusal, 0));
    }
    let past_the_refusal = instruction(BPF_JMP | BPF_JA, 1, 0, 0);
    program.extend([past_the_refusal, fail(libc::EPERM)]);
    program
}

#[cfg(test)]
mod tests {
    use std::process::Command;

    use rustix::io::Errno;
    use rustix::process::{Pid, getpid, test_kill_process};

    use super::*;

    #[test]
    fn without_landlocks_scope_a_program_can_signal_only_itself() {
        let mut other = Command::new("sleep").arg("9").spawn().unwrap();
        let other_id = Pid::from_child(&other);
        let attempts = std::thread::spawn(move || {
            Filter::new(Purpose::Run, false).unwrap().apply().unwrap();
            [test_kill_process(getpid()), test_kill_process(other_id)]
        });
        assert_eq!(attempts.join().unwrap(), [Ok(()), Err(Errno::PERM)]);
        other.kill().unwrap();
        other.wait().unwrap();
    }
}
