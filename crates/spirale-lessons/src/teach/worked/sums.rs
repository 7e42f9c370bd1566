//! Sums along a spiral: of its diagonals, and of each cell's neighbours.

use std::collections::HashMap;
use std::rc::Rc;

use spirale::{Cell, Spiral};
use spirale_problems::computed::neighbour_sums;
use spirale_text::phrase;
use spirale_views::expr::{Expr, int, var};

use super::telling::{Example, area_through, before, named, start};
use crate::cue;
use crate::explain::{Highlight, Labels, Lesson, shown};
use crate::teach::plan::MODULUS;

const MOST_RINGS: i64 = 3;

fn total(terms: impl Iterator<Item = Expr>) -> Expr {
    terms.reduce(|sum, term| sum + term).unwrap_or(int(0))
}

pub fn diagonals(example: Example) -> Option<Lesson> {
    let (numbered, answer) = (example.part.numbered, example.value()?);
    let area = numbered.spiral.bounds()?;
    let (n, m) = (area.rows(), (area.rows() / 2) as i64);
    let corners = |k: i64| {
        Vec::from_iter([-k, k].map(|row| [-k, k].map(|col| Cell::new(m + row, m + col))).concat())
    };
    let all = Highlight {
        corners: (0..=m.min(2 * MOST_RINGS)).flat_map(corners).collect(),
        ..Highlight::default()
    };
    let title = phrase!(
        "What do the diagonals of {n}×{n} add up to?",
        "{n}×{n} 격자의 두 대각선을 더하면 얼마일까요?"
    );
    let mut lesson = start(numbered, title, area, all.clone())?;
    let rings = var("n", n).floor_over(2);
    let words = phrase!(
        "The 1 in the centre has m = {m} rings round it.",
        "가운데의 1을 둘러싼 테두리는 m = {m}개입니다."
    );
    let remainder = m as u64 % MODULUS;
    let centre = Highlight { corners: corners(0), ..Highlight::default() };
    lesson.tell(words, &[&rings], centre, cue!("rings", n = n, m = remainder));
    for k in 1..=m.min(MOST_RINGS) {
        let sum = total(
            corners(k).into_iter().filter_map(|cell| numbered.number_in(cell)).map(Expr::from),
        );
        let formula = int(16) * var("k", k).squared() + int(4) * var("k", k) + int(4);
        let words = phrase!(
            "The corners of ring k = {k} add up to {sum}.",
            "k = {k}번 테두리의 네 꼭짓점을 더하면 {sum}입니다."
        );
        lesson.tell(
            words,
            &[&sum, &formula],
            Highlight { corners: corners(k), ..Highlight::default() },
            cue!("rings"),
        );
    }
    let m = || var("m", remainder);
    let tripled = int(16) * m().squared() * m() + int(30) * m().squared() + int(26) * m() + int(3);
    let words = phrase!(
        "One polynomial gives three times the whole sum, with no loop.",
        "다항식 하나로 반복문 없이 전체 합의 세 배를 구합니다."
    );
    lesson.tell(
        words,
        &[&tripled],
        all.clone(),
        cue!("sum", m = remainder, tripled = &tripled.value % MODULUS),
    );
    let words = phrase!(
        "A third of that, modulo 10⁹ + 7, is {answer}.",
        "이것을 3으로 나눈 뒤 10⁹ + 7로 나눈 나머지는 {answer}입니다."
    );
    lesson.tell(words, &[], all, cue!("divide", return = answer));
    Some(lesson)
}

pub fn neighbours(example: Example) -> Option<Lesson> {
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
