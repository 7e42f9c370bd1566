//! Writes in each cell the sum of its neighbours.

use std::collections::HashMap;
use std::rc::Rc;

use spirale::{Cell, Spiral};
use spirale_problems::computed::neighbour_sums;
use spirale_problems::question::{Computation, Question};
use spirale_text::phrase;
use spirale_views::expr::int;
use spirale_views::spiral::Numbered;

use super::kit::{Example, Method, Steps, is_endless_square, total};
use crate::code::{Placeholders, roomy};
use crate::cue;
use crate::steps::{Highlight, Labels, Lesson, area_through, before, named, shown, start};

pub const METHOD: Method = Method {
    placeholders,
    ..Method::new(include_str!("neighbour_sums.toml"), Steps::OfProblem { solves, lesson })
};

fn solves(example: Example) -> bool {
    let Question::Computed { computation, .. } = example.question else { return false };
    matches!(computation, Computation::NeighbourSum { .. })
        && is_endless_square(example.part.numbered)
}

fn placeholders(numbered: Numbered) -> Placeholders {
    Placeholders::of_directions(roomy(numbered, None), 4)
}

fn lesson(example: Example) -> Option<Lesson> {
    let (numbered, answer) = (example.part.numbered, example.value()?);
    let mut path =
        Vec::from_iter(neighbour_sums(numbered.spiral).take_while(|&(_, sum)| sum < answer));
    path.push((numbered.spiral.cell_at(path.len() as u128)?, answer));
    let (&(last, _), limit) = (path.last()?, example.query.numbers.first()?);
    let sums: HashMap<Cell, i128> = path.iter().copied().collect();
    let labels: Option<Labels> = Some(Rc::new(move |cell| sums.get(&cell).map(i128::to_string)));
    let title = phrase!(
        "Which value is the first above {limit}?",
        "처음으로 {limit}보다 커지는 값은 얼마일까요?"
    );
    let area = area_through(numbered, numbered.spiral.ring_of(last)?)?;
    let overview = Highlight { target: Some(last), labels: labels.clone(), ..Highlight::default() };
    let mut lesson = start(numbered, title, area, overview)?;
    for nth in shown(path.len() as u128) {
        let ((cell, sum), earlier) = (path[nth as usize], &path[..nth as usize]);
        let is_beside =
            |other: Cell| other.row.abs_diff(cell.row).max(other.col.abs_diff(cell.col)) == 1;
        let (corners, values): (Vec<Cell>, Vec<i128>) =
            earlier.iter().copied().filter(|one| is_beside(one.0)).unzip();
        let place = named(cell);
        let words = match nth {
            0 => phrase!("The first cell holds 1.", "첫 칸에는 1을 적습니다."),
            _ if sum == answer => phrase!(
                "The neighbours of {place} add up to {sum}, the first value above {limit}.",
                "{place}의 이웃을 더하면 {sum}입니다. 여기서 처음으로 {limit}보다 커집니다."
            ),
            _ => phrase!(
                "The neighbours of {place} add up to {sum}.",
                "{place}의 이웃을 더하면 {sum}입니다."
            ),
        };
        let highlight =
            Highlight { corners, target: Some(cell), labels: labels.clone(), ..before(nth + 1) };
        let cue = cue!(if nth == 0 { "start" } else { "add" }, total = sum);
        lesson.tell(words, &[&total(values.into_iter().map(int))], highlight, cue);
    }
    Some(lesson)
}
