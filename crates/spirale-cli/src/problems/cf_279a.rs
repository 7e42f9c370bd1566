use spirale::{Cell, Direction, Spiral, Turn};
use spirale_tutor::lang::Text;

use super::cases::pairs;
use super::problem::on_one_line;
use super::{Answer, Cases, Family, Form, Judge, Limit, Problem};
use crate::error::Result;

const X: Limit = Limit::new("x", -100, 100);
const Y: Limit = Limit { name: "y", ..X };

pub const PROBLEM: Problem = Problem {
    id: "cf-279a",
    judge: Judge::CODEFORCES,
    title: "Point on Spiral",
    summary: Text("turns on the way to a point", "한 점까지 가며 꺾는 횟수"),
    task: Text(
        "Read x and y, with y growing up. A path leaves (0, 0) and goes 1 right, 1 up, 2 \
         left, 2 down, 3 right, and so on. Print how many times it turns before it reaches \
         the point. A turn at the point itself does not count.",
        "x와 y를 입력받습니다. y는 위로 커집니다. (0, 0)에서 오른쪽으로 1, 위로 1, 왼쪽으로 \
         2, 아래로 2, 오른쪽으로 3, … 순서로 나아갈 때, 그 점에 닿기 전까지 몇 번 꺾는지 \
         출력하세요. 그 점에서 꺾는 것은 세지 않습니다.",
    ),
    hint: Text(
        "Each whole ring takes four turns. A corner belongs to the run that arrives there, \
         and most points are not corners.",
        "테두리 하나를 돌 때마다 네 번 꺾습니다. 모서리는 그곳에 도착하는 구간에 속하고, \
         대부분의 점은 모서리가 아닙니다.",
    ),
    lesson: "at -2 1",
    limits: &[X, Y],
    resources: None,
    form: Form::Program,
    read: |input| Ok(vec![input.coordinate(X)?, input.coordinate(Y)?]),
    input: on_one_line,
    answer,
    cells: |_| 0,
    plane: None,
    cases,
    repair: |_| {},
};

fn answer(case: &[i128], answer: &mut Answer) -> Result {
    let spiral = answer.endless(Direction::Right, Turn::Anticlockwise, Cell::default())?;
    let (x, y) = answer.pair((case[0] as i64, case[1] as i64));
    let cell = Cell::from_xy(x, y);
    let (index, ring) =
        spiral.index_of(cell).zip(spiral.ring_of(cell)).ok_or(spirale::Error::OutOfRange)?;
    // The path turns at a ring's first cell, and at the end of each side but the last.
    let first = spiral.ring_indices(ring).map_or(0, |indices| indices.start);
    let in_ring = usize::from(index > first)
        + spiral.runs(ring).filter(|run| run.indices().end <= index).count();
    answer.line(4 * u128::from(ring.saturating_sub(1)) + in_ring as u128)
}

fn cases(cases: &mut Cases) {
    cases.add(Family::Example, [[1, 2], [1, 0], [0, 1], [-1, -1]]);
    cases.add(Family::Small, pairs(-4..=4, -4..=4));
    cases.add(
        Family::Edge,
        [[X.max, 0], [X.min, 0], [0, Y.max], [0, Y.min], [X.max, Y.min + 1], [X.max, Y.min + 2]],
    );
    cases.random(20, |cases| vec![cases.pick(X.all()), cases.pick(Y.all())]);
    cases.add(Family::Largest, [[X.min, Y.min], [X.min, Y.max], [X.max, Y.min], [X.max, Y.max]]);
}
