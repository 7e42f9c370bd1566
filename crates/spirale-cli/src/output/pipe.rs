//! Feeds a Linux pipe the way that it drains fastest: short writes, in long bursts.
//!
//! A write locks the pipe, so short ones let the reader copy in between. Each pause puts the reader
//! to sleep, and waking it costs more than making a row does, so there should be few.

use std::fs::File;
use std::io::{self, BufWriter, Write};

const LONGEST_WRITE: usize = 8 << 10;
const BURST: usize = 2 << 20;

pub type Pipe = BufWriter<ShortWrites>;

pub struct ShortWrites(File);

/// `None` unless `file` is a pipe, which it then widens.
pub fn open(file: &File) -> Option<Pipe> {
    rustix::pipe::fcntl_setpipe_size(file, 1 << 20).ok()?;
    Some(BufWriter::with_capacity(BURST, ShortWrites(file.try_clone().ok()?)))
}

impl Write for ShortWrites {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(&bytes[..bytes.len().min(LONGEST_WRITE)])
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
