//! A command line, and one run of it.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use spirale_tutor::check::host::{Ending, Limits, MEGABYTE, Run};
use spirale_tutor::input;
use spirale_tutor::input::lenient_text;
use wait4::Wait4;

use super::system;
use super::watch::Watch;
use crate::interrupt::guarded;

const TICK: Duration = Duration::from_millis(10);
const MOST_ERROR_BYTES: u64 = 64 * MEGABYTE;

// The streams are files, as on a judge: a program cannot block on them, nor keep them open on us.
const STDIN: &str = ".stdin";
const STDOUT: &str = ".stdout";
const STDERR: &str = ".stderr";

#[derive(Clone)]
pub struct Launch {
    program: PathBuf,
    arguments: Vec<OsString>,
    variables: Vec<(&'static str, OsString)>,
}

impl Launch {
    pub fn new(program: impl Into<PathBuf>) -> Self {
        Self { program: program.into(), arguments: Vec::new(), variables: Vec::new() }
    }

    pub fn with(mut self, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        self.arguments.extend(arguments.into_iter().map(Into::into));
        self
    }

    pub fn variable(mut self, name: &'static str, value: impl Into<OsString>) -> Self {
        self.variables.push((name, value.into()));
        self
    }

    /// Runs in `folder`. A run that is cancelled ends as if out of time.
    pub fn run(
        &self,
        folder: &Path,
        input: &str,
        limits: Limits,
        is_cancelled: &dyn Fn() -> bool,
    ) -> io::Result<Run> {
        fs::write(folder.join(STDIN), input)?;
        let (out, errors) =
            (File::create(folder.join(STDOUT))?, File::create(folder.join(STDERR))?);
        let mut command = Command::new(&self.program);
        command
            .args(&self.arguments)
            .envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)))
            // Common in containers. It makes each number that Python prints a system call.
            .env_remove("PYTHONUNBUFFERED")
            .envs(self.variables.iter().cloned())
            .current_dir(folder)
            .stdin(File::open(folder.join(STDIN))?)
            .stdout(out.try_clone()?)
            .stderr(errors.try_clone()?);
        let size = |file: &File| file.metadata().map_or(0, |about| about.len());
        let floods = || size(&out) > limits.output || size(&errors) > MOST_ERROR_BYTES;

        let ((child, tree), _clean_up) = guarded(|| {
            let (child, tree) = system::spawn(&mut command)?;
            Ok(((child, tree.clone()), move || tree.clean_up()))
        })?;
        let started = Instant::now();
        let mut watch = Watch::new(child.id(), started);
        let (sender, ended) = mpsc::channel();
        std::thread::Builder::new()
            .spawn(move || sender.send((child.wait4(), started.elapsed())))?;
        let mut stopped = None;
        let (usage, time) = loop {
            match ended.recv_timeout(TICK) {
                Ok((usage, time)) => break (usage?, time),
                Err(RecvTimeoutError::Timeout) => {}
                Err(lost) => return Err(io::Error::other(lost)),
            }
            stopped = (stopped.or_else(|| is_cancelled().then_some(Ending::OutOfTime)))
                .or_else(|| floods().then_some(Ending::OutOfOutput))
                .or_else(|| watch.breach(limits));
            if stopped.is_some() {
                tree.kill();
            }
        };

        let own_peak = Some(usage.rusage.maxrss).filter(|&peak| peak > system::inherited_peak());
        let memory = own_peak.unwrap_or(0).max(watch.peak_memory());
        let processor_time = usage.rusage.utime + usage.rusage.stime;
        let ending = match stopped {
            Some(ending) => ending,
            None if floods() => Ending::OutOfOutput,
            None if memory > limits.memory => Ending::OutOfMemory,
            None if time.min(processor_time) > limits.time => Ending::OutOfTime,
            None => system::ending(usage.status),
        };
        let errors = both_ends(&folder.join(STDERR)).unwrap_or_default();
        let output = start_of(&folder.join(STDOUT), limits.output);
        Ok(Run { ending, output, errors, time, memory })
    }
}

/// At most `most` bytes. A file that the program removed, or never wrote, is empty.
pub fn start_of(path: &Path, most: u64) -> Vec<u8> {
    let mut bytes = Vec::new();
    let _ = File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes));
    bytes
}

fn both_ends(path: &Path) -> io::Result<String> {
    const END: u64 = 32 << 10;
    let (mut bytes, mut file) = (start_of(path, END), File::open(path)?);
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(END).max(END)))?;
    file.take(END).read_to_end(&mut bytes)?;
    Ok(bytes.split_inclusive(|&byte| byte == b'\n').map(readable).collect())
}

fn readable(line: &[u8]) -> std::borrow::Cow<'_, str> {
    // A stray zero or 0xff at its start would pass for UTF-16.
    match input::utf16_of(line) {
        Some(_) => String::from_utf8_lossy(line),
        None => lenient_text(line),
    }
}
