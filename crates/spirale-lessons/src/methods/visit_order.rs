//! Lists a grid's cells as an endless spiral passes them.

use std::collections::HashMap;
use std::rc::Rc;

use spirale::{Cell, Rect, Spiral};
use spirale_problems::question::Question;
use spirale_text::phrase;
use spirale_views::spiral::Numbered;

use super::kit::{Example, Method, Run, Steps, follow, is_endless_square};
use crate::code::{Placeholders, centre, roomy};
use crate::cue;
use crate::steps::{Labels, Lesson, named};

pub const METHOD: Method = Method {
    placeholders,
    ..Method::new(include_str!("visit_order.toml"), Steps::OfProblem { solves, lesson })
};

fn solves(example: Example) -> bool {
    let numbered = example.part.numbered;
    let is_grid =
        |window: Rect| window.top_left() == Cell::default() && window.contains(centre(numbered));
    matches!(example.question, Question::Path { .. })
        && is_endless_square(numbered)
        && example.window().is_some_and(is_grid)
}

fn placeholders(numbered: Numbered) -> Placeholders {
    Placeholders::of_directions(roomy(numbered, None), 4)
}

fn lesson(example: Example) -> Option<Lesson> {
    let (numbered, window) = (example.part.numbered, example.window()?);
    let (rows, cols) = (window.rows(), window.cols());
    let title = phrase!(
        "In which order are the cells of {rows}×{cols} visited?",
        "{rows}×{cols} 격자의 칸을 어떤 순서로 지날까요?"
    );
    let order: HashMap<Cell, u64> = numbered.spiral.within(window).zip(1..).collect();
    let labels: Labels = Rc::new(move |cell| order.get(&cell).map(u64::to_string));
    let cue = |run: &Run| {
        let length = run.indices.end - run.indices.start;
        cue!("run", run = run.nth, length = length, row = run.to.row, col = run.to.col)
    };
    follow(numbered, window, title, Some(labels), |_, cell| named(cell), cue)
}
