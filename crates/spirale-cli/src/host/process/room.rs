//! Where a process runs. Its streams are files, as on a judge, so that it can neither block on them
//! nor keep them open on us. They lie outside its working folder, which is its own to empty.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use spirale_judge::host::{Limits, MEGABYTE};
use spirale_text::input::{lenient_text, utf16_of};
use walkdir::{DirEntry, WalkDir};

const MOST_ERROR_BYTES: u64 = 64 * MEGABYTE;
/// An empty file takes room too.
const SMALLEST_FILE: u64 = 4096;

// The warm runtimes in `assets` know these names too.
pub const STDIN: &str = "stdin";
pub const STDOUT: &str = "stdout";
pub const STDERR: &str = "stderr";
pub const RESULT: &str = "result";

pub struct Room {
    outer: PathBuf,
    work: PathBuf,
}

impl Room {
    pub fn inside(outer: &Path) -> io::Result<Self> {
        let work = outer.join("work");
        fs::create_dir(&work)?;
        Ok(Self { outer: outer.into(), work })
    }

    /// All that a contained process may write to.
    pub fn outer(&self) -> &Path {
        &self.outer
    }

    pub fn work(&self) -> &Path {
        &self.work
    }

    pub fn stream(&self, name: &str) -> PathBuf {
        self.outer.join(name)
    }

    /// Takes away what an earlier run left in the streams.
    pub fn reset(&self, input: &str) -> io::Result<()> {
        // Some file systems write a file out when it is truncated and rewritten, which is slow.
        for name in [STDIN, STDOUT, STDERR, RESULT] {
            let _ = fs::remove_file(self.stream(name));
        }
        File::create_new(self.stream(STDIN))?.write_all(input.as_bytes())
    }

    pub fn is_tidy(&self) -> bool {
        fs::read_dir(&self.work).is_ok_and(|mut entries| entries.next().is_none())
    }

    pub fn is_flooded(&self, limits: Limits) -> bool {
        let size = |name| fs::metadata(self.stream(name)).map_or(0, |about| about.len());
        size(STDOUT) > limits.output || size(STDERR) >= MOST_ERROR_BYTES
    }

    /// What the process has put in files, apart from its three streams.
    pub fn bytes_written(&self) -> u64 {
        let is_stream = |entry: &DirEntry| {
            entry.depth() == 1
                && [STDIN, STDOUT, STDERR].iter().any(|&name| entry.file_name() == name)
        };
        let entries = WalkDir::new(&self.outer).min_depth(1).into_iter().flatten();
        let files =
            entries.filter(|entry| !is_stream(entry)).filter_map(|entry| entry.metadata().ok());
        files.map(|file| file.len().max(SMALLEST_FILE)).sum()
    }

    /// The process may have put a link or a pipe in a stream's place.
    fn open(&self, name: &str) -> io::Result<File> {
        match fs::symlink_metadata(self.stream(name))?.is_file() {
            true => File::open(self.stream(name)),
            false => Err(io::ErrorKind::NotFound.into()),
        }
    }

    /// At most `most` bytes. A file that was never written is empty.
    pub fn start_of(&self, name: &str, most: u64) -> Vec<u8> {
        let mut bytes = Vec::new();
        let _ = self.open(name).and_then(|all| all.take(most).read_to_end(&mut bytes));
        bytes
    }

    /// Both ends of standard error.
    pub fn errors(&self) -> io::Result<String> {
        const END: u64 = 32 << 10;
        let (mut bytes, mut file) = (self.start_of(STDERR, END), self.open(STDERR)?);
        file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(END).max(END)))?;
        file.take(END).read_to_end(&mut bytes)?;
        Ok(bytes.split_inclusive(|&byte| byte == b'\n').map(readable).collect())
    }
}

fn readable(line: &[u8]) -> std::borrow::Cow<'_, str> {
    // A stray zero or 0xff at its start would pass for UTF-16.
    match utf16_of(line) {
        Some(_) => String::from_utf8_lossy(line),
        None => lenient_text(line),
    }
}
