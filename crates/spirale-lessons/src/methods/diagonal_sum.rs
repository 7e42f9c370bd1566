//! Adds up the diagonals of an odd square, with one polynomial.

use spirale::{Cell, Spiral};
use spirale_problems::question::{Computation, Question};
use spirale_text::phrase;
use spirale_views::expr::{Expr, int, var};

use super::kit::{Example, Method, Steps, total};
use crate::cue;
use crate::steps::{Highlight, Lesson, start};

pub const METHOD: Method =
    Method::new(include_str!("diagonal_sum.toml"), Steps::OfProblem { solves, lesson });

/// The one that the code is written for.
const MODULUS: u64 = 1_000_000_007;
const MOST_RINGS: i64 = 3;

fn solves(example: Example) -> bool {
    let Question::Computed { computation, .. } = example.question else { return false };
    matches!(computation, Computation::Diagonals { modulus: Some(MODULUS) })
        && example.is_odd_snail()
        && example.counts_from_one()
}

fn lesson(example: Example) -> Option<Lesson> {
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
