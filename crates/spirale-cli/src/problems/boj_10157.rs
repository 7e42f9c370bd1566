use spirale::{Corner, Spiral, Turn, Winding};
use spirale_tutor::lang::Text;

use super::cases::pairs;
use super::problem::{area, on_one_line};
use super::{Answer, Cases, Family, Form, Judge, Limit, Problem};
use crate::error::Result;

const C: Limit = Limit::new("C", 5, 1000);
const R: Limit = Limit { name: "R", ..C };
const K: Limit = Limit::new("K", 1, 100_000_000);

pub const PROBLEM: Problem = Problem {
    id: "boj-10157",
    judge: Judge::BOJ,
    title: "자리배정",
    summary: Text("find seat K", "K번째 좌석 찾기"),
    task: Text(
        "Read C and R, then K. A hall is C seats wide and R seats deep; seat (1, 1) is at the \
         bottom left, x grows to the right and y grows up. Seats are given out from (1, 1), \
         heading up and winding clockwise. Print x and y of the K-th seat, or 0 if the hall \
         has fewer seats.",
        "C와 R, 그리고 K를 입력받습니다. 공연장은 가로 C석, 세로 R석이고 왼쪽 아래가 (1, \
         1)이며 x는 오른쪽으로, y는 위로 커집니다. (1, 1)에서 위로 출발해 시계 방향으로 감아 \
         들어가며 좌석을 배정합니다. K번째 좌석의 x와 y를 출력하고, 좌석이 모자라면 0을 \
         출력하세요.",
    ),
    hint: Text(
        "The columns come first in the input. Compare K with C × R before you walk.",
        "입력에서는 열의 수가 먼저 나옵니다. 걷기 전에 K를 C × R과 비교하세요.",
    ),
    lesson: "find 11 --size 6x7 --corner bottom-left",
    limits: &[C, R, K],
    resources: None,
    form: Form::Program,
    read: |input| Ok(vec![input.size(C)?, input.size(R)?, input.within(K, 1..=i128::MAX)?]),
    input: |case| on_one_line(&case[..2]) + &on_one_line(&case[2..]),
    answer,
    cells: |_| 0,
    plane: None,
    cases,
    repair: |case| case[2] = case[2].min(area(case) + 1),
};

fn answer(case: &[i128], answer: &mut Answer) -> Result {
    let hall = answer.grid(
        "square",
        (case[1], case[0]),
        Corner::BottomLeft,
        Turn::Clockwise,
        Winding::Inward,
    )?;
    match answer.find(hall, case[2], 1).zip(hall.bounds()) {
        Some((seat, bounds)) => {
            answer.position_line(seat.col, bounds.bottom_right().row - seat.row, 1)
        }
        None => answer.line(0),
    }
}

fn cases(cases: &mut Cases) {
    cases.add(Family::Example, [[6, 5, 20], [7, 6, 11]]);
    cases.add(
        Family::Small,
        pairs(5..=6, 5..=6).flat_map(|[c, r]| (1..=c * r + 1).map(move |k| [c, r, k])),
    );
    for [c, r] in [[C.min, R.max], [C.max, R.min]] {
        cases.add(Family::Edge, [1, r, r + 1, c * r, c * r + 1, K.max].map(|k| [c, r, k]));
    }
    cases.random(20, |cases| {
        let (c, r) = (cases.pick_any_size(C), cases.pick_any_size(R));
        vec![c, r, cases.pick(1..=c * r)]
    });
    cases
        .add(Family::Largest, [C.max * R.max, C.max * R.max + 1, K.max].map(|k| [C.max, R.max, k]));
}
