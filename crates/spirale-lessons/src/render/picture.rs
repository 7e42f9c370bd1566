//! A lesson's picture: which rows and columns it shows, and what each cell stands for.

use std::collections::BTreeSet;

use spirale::{Cell, Spiral};
use spirale_views::tiling::Tiling;

use crate::steps::{Highlight, Lesson};

/// With more lines than this, only those that the lesson mentions are shown.
const MOST_LINES: u64 = 11;
/// One axis is doubled, so the same rings take more lines.
const MOST_HEXAGON_LINES: u64 = 13;

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// No cell of the shape.
    Gap,
    Wall,

    Plain,
    OffRing,
    OnRing,
    Stretch,
    Corner,
    Target,
}

/// `None` stands for lines that are left out.
pub struct Picture {
    pub rows: Vec<Option<i64>>,
    pub cols: Vec<Option<i64>>,
}

impl Picture {
    pub fn new(lesson: &Lesson) -> Self {
        let Highlight { corners, target, has_walls, .. } = &lesson.overview;
        let mentioned: Vec<Cell> = if lesson.overview.ring.is_some() {
            corners.iter().chain(target).copied().collect()
        } else {
            target.iter().copied().collect()
        };
        let (min, max, wall) =
            (lesson.area.top_left(), lesson.area.bottom_right(), i64::from(*has_walls));
        let most = if lesson.tiling == Tiling::Squares { MOST_LINES } else { MOST_HEXAGON_LINES };
        let axis = |of: fn(Cell) -> i64| {
            lines(of(min) - wall, of(max) + wall, mentioned.iter().map(|&cell| of(cell)), most)
        };
        Self { rows: axis(|cell| cell.row), cols: axis(|cell| cell.col) }
    }

    /// The shown cells, each with its place in the picture.
    pub fn cells(&self) -> impl Iterator<Item = ((usize, usize), Cell)> {
        let shown = |lines: &[Option<i64>]| {
            lines
                .iter()
                .enumerate()
                .filter_map(|(nth, line)| Some((nth, (*line)?)))
                .collect::<Vec<_>>()
        };
        let cols = shown(&self.cols);
        shown(&self.rows).into_iter().flat_map(move |(y, row)| {
            cols.clone().into_iter().map(move |(x, col)| ((y, x), Cell::new(row, col)))
        })
    }

    /// The characters of the widest number shown.
    pub fn digits(&self, lesson: &Lesson) -> usize {
        let focuses = || lesson.steps.iter().map(|step| &step.highlight).chain([&lesson.overview]);
        let texts = |cell| focuses().filter_map(move |highlight| text_of(lesson, highlight, cell));
        self.cells().flat_map(|(_, cell)| texts(cell)).map(|text| text.len()).max().unwrap_or(1)
    }
}

fn lines(
    first: i64,
    last: i64,
    mentioned: impl Iterator<Item = i64>,
    most: u64,
) -> Vec<Option<i64>> {
    if last.abs_diff(first) < most {
        return (first..=last).map(Some).collect();
    }
    let kept: BTreeSet<i64> = mentioned.chain([first, first + 1, last - 1, last]).collect();
    let mut lines: Vec<Option<i64>> = Vec::new();
    for line in kept {
        match lines.last().copied().flatten().map(|previous| line.abs_diff(previous)) {
            Some(2) => lines.push(Some(line - 1)),
            Some(3..) => lines.push(None),
            _ => {}
        }
        lines.push(Some(line));
    }
    lines
}

/// A line's number as the user counts. It is wide, since a wall may lie past the last coordinate.
pub fn label(lesson: &Lesson, line: i64) -> String {
    (i128::from(line) + i128::from(lesson.numbered.base)).to_string()
}

pub fn role(lesson: &Lesson, highlight: &Highlight, cell: Cell) -> Role {
    let spiral = lesson.numbered.spiral;
    match spiral.index_of(cell) {
        None if highlight.has_walls => Role::Wall,
        None => Role::Gap,
        Some(_) if highlight.target == Some(cell) => Role::Target,
        Some(_) if highlight.corners.contains(&cell) => Role::Corner,
        Some(index) if highlight.stretch.contains(&index) => Role::Stretch,

        Some(_) if highlight.ring.is_none() => Role::Plain,
        Some(_) if highlight.ring == spiral.ring_of(cell) => Role::OnRing,
        Some(_) => Role::OffRing,
    }
}

pub fn is_filled(lesson: &Lesson, highlight: &Highlight, cell: Cell) -> bool {
    lesson.numbered.spiral.index_of(cell).is_some_and(|index| !highlight.hidden.contains(&index))
}

/// What a cell holds, once it is filled.
pub fn text_of(lesson: &Lesson, highlight: &Highlight, cell: Cell) -> Option<String> {
    match &highlight.labels {
        Some(labels) => labels(cell),
        None => lesson.numbered.number_in(cell).map(|number| number.to_string()),
    }
}
