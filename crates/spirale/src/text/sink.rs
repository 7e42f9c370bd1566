//! The writer's buffers. There are two, so that the previous row outlives a flush.

use std::io;
use std::vec::Vec;

use super::style::SLACK;

/// Bytes are handed on once there are this many.
pub const PIECE: usize = 64 << 10;

/// Takes finished bytes, and the number of places that are done.
pub type Emit<'a> = &'a mut dyn FnMut(&[u8], u128) -> io::Result<()>;

pub struct Sink<'a> {
    pub buffer: Vec<u8>,
    pub end: usize,
    /// What `buffer` held before the last flush.
    pub flushed: Vec<u8>,
    emit: Emit<'a>,
}

impl<'a> Sink<'a> {
    pub fn new(emit: Emit<'a>) -> Self {
        Self { buffer: Vec::new(), end: 0, flushed: Vec::new(), emit }
    }

    /// Grows on demand, so that a small window touches little memory.
    #[inline]
    pub fn reserve(&mut self, bytes: usize) {
        let needed = self.end + bytes + SLACK;
        if self.buffer.len() < needed {
            self.buffer.resize(needed, 0);
        }
    }

    pub fn is_full(&self) -> bool {
        self.end >= PIECE
    }

    pub fn flush(&mut self, done: u128) -> io::Result<()> {
        core::mem::swap(&mut self.buffer, &mut self.flushed);
        (self.emit)(&self.flushed[..core::mem::take(&mut self.end)], done)
    }
}
