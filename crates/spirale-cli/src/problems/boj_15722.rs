use spirale::{Cell, Direction, Turn};
use spirale_tutor::lang::Text;

use super::problem::on_one_line;
use super::{Answer, Cases, Family, Form, Judge, Limit, Problem};
use crate::error::Result;

const N: Limit = Limit::new("n", 0, 1000);

pub const PROBLEM: Problem = Problem {
    id: "boj-15722",
    judge: Judge::BOJ,
    title: "빙글빙글 스네일",
    summary: Text("where you are after n steps", "n걸음 뒤의 위치"),
    task: Text(
        "Read n. A snail leaves (0, 0), with x growing to the right and y growing up. It goes \
         1 up, 1 right, 2 down, 2 left, 3 up, and so on. Print x and y after n steps.",
        "n을 입력받습니다. x는 오른쪽으로, y는 위로 커지는 평면에서 달팽이가 (0, 0)을 떠나 \
         위로 1, 오른쪽으로 1, 아래로 2, 왼쪽으로 2, 위로 3, … 순서로 움직입니다. n걸음 뒤의 \
         x와 y를 출력하세요.",
    ),
    hint: Text(
        "Each length is used twice. The steps may run out in the middle of a run, or before \
         the first one.",
        "같은 길이가 두 번씩 나옵니다. 걸음은 구간 도중에 끝날 수도 있고, 출발하기 전에 끝날 \
         수도 있습니다.",
    ),
    lesson: "find 9 --first up --turn cw --start 0",
    limits: &[N],
    resources: None,
    form: Form::Program,
    read: |input| Ok(vec![input.within(N, 0..=i128::MAX)?]),
    input: on_one_line,
    answer,
    cells: |_| 0,
    plane: None,
    cases,
    repair: |_| {},
};

fn answer(case: &[i128], answer: &mut Answer) -> Result {
    let spiral = answer.endless(Direction::Up, Turn::Clockwise, Cell::default())?;
    let (x, y) = answer.find(spiral, case[0], 0).ok_or(spirale::Error::OutOfRange)?.to_xy();
    answer.position_line(x, y, 0)
}

fn cases(cases: &mut Cases) {
    cases.add(Family::Example, [[14], [9]]);
    cases.add(Family::Small, (N.min..=81).map(|n| [n]));
    cases.add(Family::Edge, [[960], [961], [992], [993]]);
    cases.random(20, |cases| vec![cases.pick(N.all())]);
    cases.add(Family::Largest, [[N.max]]);
}
