//! A large array is worked on in parts, one for each core.

use std::sync::{LazyLock, Mutex, PoisonError};
use std::thread;

use spirale_text::error::Result;

/// A thread costs more than it saves on fewer cells.
const LEAST_CELLS: usize = 1 << 19;
/// Memory cannot keep up with more.
const MOST_PARTS: usize = 8;

/// How many of `count` rows go in one part, if each has `cells`. At least 1.
pub fn rows_in_a_part(count: usize, cells: usize) -> usize {
    static CORES: LazyLock<usize> =
        LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from));
    count.div_ceil((count * cells / LEAST_CELLS).clamp(1, MOST_PARTS.min(*CORES))).max(1)
}

/// `work` also gets the part's place. Of several errors, that of the first part is given.
pub fn each_part<T>(
    parts: impl ExactSizeIterator<Item = T> + Send,
    work: impl Fn(usize, T) -> Result + Sync,
) -> Result {
    let helpers = parts.len().saturating_sub(1);
    let (waiting, errors) = (Mutex::new(parts.enumerate()), Mutex::new(Vec::new()));
    let take = || waiting.lock().unwrap_or_else(PoisonError::into_inner).next();
    let take_all = || {
        while let Some((nth, part)) = take() {
            if let Err(error) = work(nth, part) {
                errors.lock().unwrap_or_else(PoisonError::into_inner).push((nth, error));
            }
        }
    };
    thread::scope(|scope| {
        for _ in 0..helpers {
            // If the system has no thread to give, this one does it all.
            let _ = thread::Builder::new().spawn_scoped(scope, take_all);
        }
        take_all();
    });
    let errors = errors.into_inner().unwrap_or_else(PoisonError::into_inner);
    errors.into_iter().min_by_key(|(nth, _)| *nth).map_or(Ok(()), |(_, error)| Err(error))
}
