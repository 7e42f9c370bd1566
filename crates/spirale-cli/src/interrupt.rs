//! Clean-ups that must also happen on Ctrl-C.

use std::collections::BTreeMap;
use std::io;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use std::time::Duration;

type CleanUp = Box<dyn FnOnce() + Send>;

static PENDING: Mutex<BTreeMap<u64, CleanUp>> = Mutex::new(BTreeMap::new());

/// Who is to be told of an interrupt, and the channel that closes once they are ready for it.
static DELAY: Mutex<Option<(CleanUp, Receiver<()>)>> = Mutex::new(None);
/// Whoever delays an interrupt may be stuck, as on a pipe that nobody reads.
const LONGEST_DELAY: Duration = Duration::from_secs(10);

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
    start_listening();
    let mut pending = pending();
    let (made, clean_up) = make()?;
    let id = pending.last_key_value().map_or(0, |(last, _)| last + 1);
    pending.insert(id, Box::new(clean_up));
    Ok((made, Guard(id)))
}

/// While it lives, an interrupt waits.
pub struct Delay {
    _until_dropped: Sender<()>,
}

/// Gives time to save work. An interrupt calls `notify`, and goes on once the delay is dropped.
pub fn delay_interrupt(notify: impl FnOnce() + Send + 'static) -> Delay {
    start_listening();
    let (_until_dropped, dropped) = mpsc::channel();
    *DELAY.lock().unwrap_or_else(PoisonError::into_inner) = Some((Box::new(notify), dropped));
    Delay { _until_dropped }
}

impl Delay {
    /// For one who has been notified: the interrupt now ends the process.
    pub fn give_way(self) -> ! {
        drop(self);
        loop {
            std::thread::park();
        }
    }
}

fn start_listening() {
    static LISTENING: Once = Once::new();
    if OWNS_SIGNALS.load(Relaxed) {
        LISTENING.call_once(listen);
    }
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
    if let Some((notify, dropped)) = DELAY.lock().unwrap_or_else(PoisonError::into_inner).take() {
        notify();
        let _ = dropped.recv_timeout(LONGEST_DELAY);
    }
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
