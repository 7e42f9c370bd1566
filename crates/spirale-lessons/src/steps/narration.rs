//! What a method uses to tell its own steps.

use std::fmt::Display;

use spirale::{Cell, Rect, Spiral};
use spirale_text::lang::Phrase;
use spirale_views::expr::Expr;
use spirale_views::spiral::Numbered;

use super::lesson::{Cue, Fact, Highlight, Lesson, Subject};
use super::wording::{direction_name, place};

/// A [`Cue`] for a part, with `name = value` for each of its variables.
#[macro_export]
macro_rules! cue {
    ($part:expr $(, $name:tt = $value:expr)* $(,)?) => {
        $crate::steps::Cue {
            part: $part,
            values: vec![$((stringify!($name), $value.to_string())),*],
        }
    };
}

/// A longer list is shown by its ends.
const MOST_LISTED: usize = 12;

pub fn start(numbered: Numbered, title: Phrase, area: Rect, overview: Highlight) -> Option<Lesson> {
    Lesson::new(numbered, Subject::Example { title }, area, overview).ok()
}

impl Lesson {
    pub fn tell(&mut self, words: Phrase, working: &[&Expr], highlight: Highlight, cue: Cue) {
        self.add(Fact::Told { words }, working, highlight);
        self.steps.last_mut().into_iter().for_each(|step| step.cue = Some(cue.clone()));
    }

    /// Ties each step to the part of a method's code that carries it out.
    pub fn with_cues(mut self, mut cue_of: impl FnMut(&Fact) -> Option<Cue>) -> Self {
        self.steps.iter_mut().for_each(|step| step.cue = cue_of(&step.fact));
        self
    }
}

/// The rectangle round an endless spiral's rings, up to `ring`.
pub fn area_through(numbered: Numbered, ring: u64) -> Option<Rect> {
    let ends = Vec::from_iter(numbered.spiral.runs(ring).flat_map(|run| [run.first(), run.last()]));
    let (rows, cols) = (ends.iter().map(|cell| cell.row), ends.iter().map(|cell| cell.col));
    Rect::new((rows.clone().min()?, cols.clone().min()?), (rows.max()?, cols.max()?)).ok()
}

pub fn on_ring(ring: u64) -> Highlight {
    Highlight { ring: Some(ring), ..Highlight::default() }
}

/// Nothing from index `from` on is known yet.
pub fn before(from: u128) -> Highlight {
    Highlight { hidden: from..u128::MAX, ..Highlight::default() }
}

pub fn named(cell: Cell) -> String {
    place(cell.into())
}

/// The way from one cell to another.
pub fn heading(from: Cell, to: Cell) -> Phrase {
    let way = [to.row.cmp(&from.row) as i64, to.col.cmp(&from.col) as i64];
    Phrase::new(|lang| direction_name(way, lang).into())
}

pub fn listed(values: impl IntoIterator<Item = impl Display>) -> String {
    let mut texts = Vec::from_iter(values.into_iter().map(|value| value.to_string()));
    if texts.len() > MOST_LISTED {
        texts.splice(MOST_LISTED / 2..texts.len() - 2, ["…".into()]);
    }
    texts.join(", ")
}

pub fn pair([a, b]: [i64; 2]) -> String {
    format!("({a}, {b})")
}
