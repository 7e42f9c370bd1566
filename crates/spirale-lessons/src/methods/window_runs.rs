//! Prints a window by following the runs, and keeping what lies inside it.

use spirale::{Cell, Spiral};
use spirale_text::lang::Phrase;
use spirale_views::spiral::Numbered;

use super::kit::{Example, Method, Run, Steps, asking_for, follow, only_within};
use crate::code::{Placeholders, centre, roomy};
use crate::cue;
use crate::steps::Lesson;

pub const METHOD: Method = Method {
    placeholders,
    ..Method::new(include_str!("window_runs.toml"), Steps::OfProblem { solves, lesson })
};

fn solves(example: Example) -> bool {
    example.prints_window() && centre(example.part.numbered) == Cell::default()
}

fn placeholders(numbered: Numbered) -> Placeholders {
    let mut all = Placeholders::of_directions(roomy(numbered, None), 4);
    all.code("start_number", numbered.numbering.start());
    all
}

fn lesson(example: Example) -> Option<Lesson> {
    let (numbered, window) = (example.part.numbered, example.window()?);
    let number = |index| numbered.numbering.number(index);
    let kept = |index, _| number(index).to_string();
    let cue = |run: &Run| {
        let (length, first) = (run.indices.end - run.indices.start, number(run.indices.start - 1));
        cue!(
            "clip",
            run = run.nth,
            length = length,
            row = run.from.row,
            col = run.from.col,
            number = first
        )
    };
    let title = Phrase::default();
    let mut lesson = follow(numbered, window, title, only_within(numbered, window), kept, cue)?;
    lesson.subject = asking_for(window);
    lesson.overview.target = numbered.spiral.cell_at(numbered.spiral.index_range(window)?.1);
    Some(lesson)
}
