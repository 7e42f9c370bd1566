//! The part of an answer that a lesson works out, and what a method may ask about it.

use spirale::{Cell, Direction, Layout, Rect, Spiral, Turn};
use spirale_problems::case::Query;
use spirale_problems::question::Question;
use spirale_problems::template::Slot;
use spirale_problems::{Body, FillMethod, Part, Problem};
use spirale_views::shapes;
use spirale_views::shapes::{Origin, Outline};
use spirale_views::spiral::{Choice, Numbered, Placement};

use crate::steps::Topic;

#[derive(Clone, Copy)]
pub struct Example<'a> {
    pub problem: &'a Problem,
    pub question: &'a Question,
    pub part: &'a Part<'a>,
    pub query: &'a Query,
    /// The lesson ends in a whole program.
    pub is_program: bool,
}

impl Example<'_> {
    /// The cell that is asked about, or found.
    pub fn cell(&self) -> Option<Cell> {
        if let Body::Line { cell, .. } = self.part.body { cell } else { None }
    }

    /// That cell's number, or the count that is asked for.
    pub fn value(&self) -> Option<i128> {
        if let Body::Line { value, .. } = &self.part.body { value.as_ref()?.number() } else { None }
    }

    /// The cells of a grid or of a path.
    pub fn window(&self) -> Option<Rect> {
        match self.part.body {
            Body::Grid { window, .. } | Body::Path { window, .. } => Some(window),
            _ => None,
        }
    }

    /// It asks for a whole grid, as it is filled.
    pub fn fills_grid(&self) -> bool {
        matches!(self.question, Question::Grid { window: None, .. })
            && self.part.rotation().is_none()
    }

    /// It asks for a window of the endless square spiral.
    pub fn prints_window(&self) -> bool {
        matches!(self.question, Question::Grid { window: Some(_), .. })
            && is_endless_square(self.part.numbered)
    }

    /// Its spiral is the default one of its size.
    pub fn is_default_spiral(&self) -> bool {
        is_spiral(self.part.numbered, Choice::default(), None)
    }

    /// It is filled outward from the middle cell of a square.
    pub fn is_odd_snail(&self) -> bool {
        let numbered = self.part.numbered;
        is_rectangle(numbered) && is_odd_square(numbered) && !numbered.is_inward()
    }

    /// Its spiral is this clockwise one, numbered from 1.
    pub fn is_shape(&self, shape: &'static str, first: Direction, centre: (i64, i64)) -> bool {
        let (first, turn) = (Some(first), Some(Turn::Clockwise));
        let choice = Choice { shape: Some(shape), first, turn, ..Choice::default() };
        is_spiral(self.part.numbered, choice, Some(centre.into())) && self.counts_from_one()
    }

    pub fn counts_from_one(&self) -> bool {
        self.part.numbered.numbering.start() == 1
    }

    /// What it prints of a number's cell. Nothing, if it asks something else.
    pub fn slots_of_cell(&self) -> Vec<Slot> {
        let line = self.question.line().filter(|_| matches!(self.question, Question::Cell { .. }));
        line.into_iter().flat_map(|line| line.slots()).collect()
    }

    /// The lesson of `at`, `find`, `window` or `grid` that is nearest to it.
    pub fn nearest_topic(&self) -> Option<Topic> {
        let (question, part) = (self.question, self.part);
        let numbered = part.numbered;
        Some(match (question, &part.body) {
            (Question::Grid { window: Some(_), .. }, &Body::Grid { window, .. }) => {
                Topic::Window(window)
            }
            (Question::Path { window: Some(_), .. }, &Body::Path { window, .. }) => {
                Topic::At(numbered.spiral.within(window).last()?)
            }
            (Question::Cell { .. }, Body::Line { cell, .. }) => {
                Topic::Find(numbered.number_in((*cell)?)?)
            }
            (_, &Body::Line { cell: Some(cell), .. }) => Topic::At(cell),
            (_, Body::Empty { .. }) => return None,
            _ => numbered.is_grid().then_some(Topic::Grid(FillMethod::Runs))?,
        })
    }
}

pub fn is_rectangle(numbered: Numbered) -> bool {
    shapes::of(numbered.spiral).is_ok_and(|facts| facts.outline() == Some(Outline::Rectangle))
}

pub fn is_endless_square(numbered: Numbered) -> bool {
    let facts = shapes::of(numbered.spiral);
    facts.is_ok_and(|facts| facts.origin() == Origin::Centre && facts.peaks_at_corners())
}

pub fn is_odd_square(numbered: Numbered) -> bool {
    let layout = numbered.spiral.layout();
    matches!(layout, Layout::Grid { rows, cols, .. } if rows == cols && rows % 2 == 1)
}

/// Whether a spiral is the one that `choice` gives at its size, or at `centre` or else the origin.
pub fn is_spiral(numbered: Numbered, choice: Choice, centre: Option<Cell>) -> bool {
    let size = numbered.spiral.bounds().map(|bounds| (bounds.rows(), bounds.cols()));
    let chosen = Placement::new(size, centre).and_then(|placement| choice.place(placement));
    chosen.is_ok_and(|chosen| chosen.spiral == numbered.spiral)
}
