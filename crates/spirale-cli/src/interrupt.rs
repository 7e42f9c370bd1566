//! Clean-ups that must also happen on Ctrl-C.

use std::collections::BTreeMap;
use std::io;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

type CleanUp = Box<dyn FnOnce() + Send>;

static PENDING: Mutex<BTreeMap<u64, CleanUp>> = Mutex::new(BTreeMap::new());

static OWNS_SIGNALS: AtomicBool = AtomicBool::new(false);

/// Without this, signals are left to the program that holds us.
pub fn own_the_signals() {
    OWNS_SIGNALS.store(true, Relaxed);
}

/// Runs its clean-up when dropped, or when the process is interrupted.
pub struct Guard(u64);

/// Makes something together with its clean-up, so that no interrupt can come between the two.
pub fn guarded<T, F>(make: impl FnOnce() -> io::Result<(T, F)>) -> io::Result<(T, Guard)>
where
    F: FnOnce() + Send + 'static,
{
    static LISTENING: Once = Once::new();
    if OWNS_SIGNALS.load(Relaxed) {
        LISTENING.call_once(listen);
    }
    let mut pending = pending();
    let (made, clean_up) = make()?;
    let id = pending.last_key_value().map_or(0, |(last, _)| last + 1);
    pending.insert(id, Box::new(clean_up));
    Ok((made, Guard(id)))
}

impl Drop for Guard {
    fn drop(&mut self) {
        let mut pending = pending();
        if let Some(clean_up) = pending.remove(&self.0) {
            clean_up();
        }
    }
}

fn pending() -> MutexGuard<'static, BTreeMap<u64, CleanUp>> {
    PENDING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Newest first, so that a process ends before its folder goes. The caller keeps the lock until
/// the process ends, which stops other threads from making anything new.
fn clean_up_all() -> impl Sized {
    let mut pending = pending();
    while let Some((_, clean_up)) = pending.pop_last() {
        clean_up();
    }
    pending
}

#[cfg(unix)]
fn listen() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};

    let hang_up = (!must_outlive_a_hang_up()).then_some(SIGHUP);
    let wanted = [SIGINT, SIGQUIT, SIGTERM, SIGXFSZ].into_iter().chain(hang_up);
    let Ok(mut signals) = signal_hook::iterator::Signals::new(wanted) else { return };
    std::thread::spawn(move || {
        // With SIGXFSZ caught, a write past the file size limit fails like one to a full disk.
        if let Some(signal) = signals.forever().find(|&signal| signal != SIGXFSZ) {
            let _lock = clean_up_all();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
            std::process::exit(128 + signal);
        }
    });
}

/// `nohup` leaves the signal ignored, and a handler would undo that.
#[cfg(unix)]
fn must_outlive_a_hang_up() -> bool {
    use std::io::IsTerminal;

    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    match ignored.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok()) {
        Some(mask) => mask >> (signal_hook::consts::SIGHUP - 1) & 1 == 1,
        // Only Linux says. Elsewhere, `nohup` at least takes both outputs off the terminal.
        None => !io::stdout().is_terminal() && !io::stderr().is_terminal(),
    }
}

#[cfg(windows)]
fn listen() {
    let _ = ctrlc::set_handler(|| {
        let _lock = clean_up_all();
        std::process::exit(130);
    });
}
