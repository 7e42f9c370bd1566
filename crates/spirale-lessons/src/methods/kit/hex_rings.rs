//! The start of a lesson among hexagons.

use spirale::{Cell, Spiral};
use spirale_text::lang::Phrase;

use super::example::Example;
use crate::steps::{Highlight, Lesson, area_through, start};

/// An empty lesson that shows the rings up to the one of the example's cell.
pub fn reaching(example: Example, title: Phrase) -> Option<(Lesson, Cell, u64)> {
    let (numbered, cell) = (example.part.numbered, example.cell()?);
    let ring = numbered.spiral.ring_of(cell)?;
    let overview = Highlight { target: Some(cell), ..Highlight::default() };
    Some((start(numbered, title, area_through(numbered, ring)?, overview)?, cell, ring))
}
