//! Prints any window of any spiral as text, in time linear in the output and in bounded memory.
//!
//! ```
//! use spirale::text::{Format, Printer};
//! use spirale::{Endless, Rect};
//!
//! let printer = Printer::new(Endless::default(), Rect::new((0, 0), (1, 2))?)?;
//! let mut text = Vec::new();
//! printer.write_to(&mut text)?;
//! assert_eq!(text, b" 1  2 11\n 8  9 10\n");
//!
//! let mut csv = Vec::new();
//! printer.format(Format::Csv).write_to(&mut csv)?;
//! assert_eq!(csv, b"1,2,11\n8,9,10\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod buffer;
mod digits;
mod format;
mod kernels;
mod narrow;
mod sink;
mod style;
mod wide;
mod woven;

use std::io::{self, Write};

use crate::{Error, Numbering, Rect, Spiral};
pub use buffer::Buffer;
pub use format::Format;
use style::Style;

/// From this many columns on, planning each row costs less than it saves.
const WIDE_FROM: u64 = 32;

/// A window of a spiral, ready to be written. See the [module](self) for an example.
#[derive(Clone, Copy, Debug)]
#[must_use = "a printer does nothing until it writes"]
pub struct Printer<S> {
    spiral: S,
    window: Rect,
    format: Format,
    numbering: Numbering,
}

impl<S: Spiral> Printer<S> {
    /// Prints `window` as [`Format::Text`], counting from 1.
    ///
    /// # Errors
    /// [`Error::OutOfRange`] unless the spiral [covers](Spiral::covers) the window.
    pub fn new(spiral: S, window: Rect) -> Result<Self, Error> {
        let printer =
            Self { spiral, window, format: Format::Text, numbering: Numbering::default() };
        spiral.covers(window).then_some(printer).ok_or(Error::OutOfRange)
    }

    /// Chooses the format.
    pub fn format(self, format: Format) -> Self {
        Self { format, ..self }
    }

    /// Chooses the first number.
    pub fn numbering(self, numbering: Numbering) -> Self {
        Self { numbering, ..self }
    }

    /// The characters of the widest number in the window. Takes constant time.
    pub fn width(&self) -> usize {
        let width = |index| self.numbering.number(index).width();
        self.spiral
            .index_range(self.window)
            .map_or(0, |(first, last)| width(first).max(width(last)))
    }

    /// Writes the window in large pieces, so `out` needs no buffer of its own. Uses at most about
    /// 9 MB, whatever the window's size.
    ///
    /// # Errors
    /// Whatever `out` returns.
    pub fn write_to(&self, out: impl Write) -> io::Result<()> {
        self.write_with_progress(out, |_| {})
    }

    /// Like [`write_to`](Self::write_to). After each piece, `progress` gets the number of the
    /// window's places that are done.
    ///
    /// # Errors
    /// Whatever `out` returns.
    pub fn write_with_progress(
        &self,
        mut out: impl Write,
        mut progress: impl FnMut(u128),
    ) -> io::Result<()> {
        let style = Style::new(self.format, self.width(), self.numbering);
        let mut emit = |bytes: &[u8], done| out.write_all(bytes).map(|()| progress(done));
        if self.window.cols() < WIDE_FROM {
            narrow::write(&self.spiral, self.window, &style, &mut emit)
        } else {
            wide::write(&self.spiral, self.window, &style, &mut emit)
        }
    }
}
