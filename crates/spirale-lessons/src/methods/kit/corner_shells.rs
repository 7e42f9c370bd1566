//! The corner shape, counted from the elbow of each shell.

use std::rc::Rc;

use spirale::{Cell, Spiral};
use spirale_text::lang::Phrase;
use spirale_views::expr::{Expr, int, var};

use super::example::Example;
use crate::steps::{Highlight, Lesson, area_through, on_ring, start};

pub struct Shell {
    pub k: u64,
    pub cell: Cell,
    pub elbow: Cell,
    /// The elbow's number.
    pub bend: Expr,
    /// The shell before any of its numbers is known, and once they all are.
    pub unknown: Highlight,
    pub solved: Highlight,
}

pub fn open_shell(example: Example, title: Phrase) -> Option<(Lesson, Shell)> {
    let (numbered, cell) = (example.part.numbered, example.cell()?);
    let (spiral, k) = (numbered.spiral, numbered.spiral.ring_of(cell)?);
    let elbow = spiral.runs(k).next()?.last();
    let [from, to] = [spiral.index_of(cell)?, spiral.index_of(elbow)?];
    let overview = Highlight { corners: vec![elbow], target: Some(cell), ..on_ring(k) };
    let solved = Highlight { stretch: from.min(to)..from.max(to) + 1, ..overview.clone() };
    let unknown = Highlight { hidden: spiral.ring_indices(k)?, ..on_ring(k) };
    let bend = var("k", k).squared() + var("k", k) + int(1);
    let lesson = start(numbered, title, area_through(numbered, k)?, overview)?;
    Some((lesson, Shell { k, cell, elbow, bend, unknown, solved }))
}

impl Shell {
    /// Only the elbow's number shows.
    pub fn at_elbow(&self, lesson: &Lesson) -> Highlight {
        let (numbered, k, elbow) = (lesson.numbered, self.k, self.elbow);
        let is_known = move |cell| cell == elbow || numbered.spiral.ring_of(cell) < Some(k);
        let label =
            move |cell| Some(numbered.number_in(cell).filter(|_| is_known(cell))?.to_string());
        Highlight { corners: vec![elbow], labels: Some(Rc::new(label)), ..on_ring(k) }
    }
}
