use spirale::Spiral;
use spirale_tutor::lang::Text;

use super::answer::turns;
use super::cases::pairs;
use super::problem::{area, on_one_line};
use super::{Answer, Cases, Family, Form, Judge, Limit, Problem};
use crate::error::Result;

const M: Limit = Limit::new("M", 2, 2_100_000_000);
const N: Limit = Limit { name: "N", ..M };

pub const PROBLEM: Problem = Problem {
    id: "boj-1959",
    judge: Judge::BOJ,
    title: "달팽이3",
    summary: Text("turns and last cell, by formula", "꺾는 횟수와 끝 칸을 식으로 구하기"),
    task: Text(
        "Read M and N. A path starts at the top left of M rows and N columns, heads right, \
         and turns clockwise whenever it cannot go on, until it has visited every cell. Print \
         how many times it turns, and on the next line the row and the column of its last \
         cell, counted from 1.",
        "M과 N을 입력받습니다. M행 N열 격자의 왼쪽 위에서 오른쪽으로 출발해, 더 갈 수 없을 \
         때마다 시계 방향으로 꺾으며 모든 칸을 지납니다. 꺾는 횟수를 출력하고, 다음 줄에 \
         마지막 칸의 행과 열을 1부터 세어 출력하세요.",
    ),
    hint: Text(
        "There is no time to walk. Each whole ring takes four turns and leaves a grid two \
         rows and two columns smaller. The count needs 64 bits.",
        "한 칸씩 걸어갈 시간은 없습니다. 테두리 하나를 돌 때마다 네 번 꺾고, 행과 열이 둘씩 \
         줄어듭니다. 횟수는 64비트 정수에 담으세요.",
    ),
    lesson: "grid 2000000000 7",
    limits: &[M, N],
    resources: None,
    form: Form::Program,
    read: |input| Ok(vec![input.size(M)?, input.size(N)?]),
    input: on_one_line,
    answer,
    cells: |_| 0,
    plane: Some(area),
    cases,
    repair: |_| {},
};

fn answer(case: &[i128], answer: &mut Answer) -> Result {
    let grid = answer.snail(case[0], case[1])?;
    let last = grid.cells().next_back().ok_or(spirale::Error::Size)?;
    answer.line(turns(grid))?;
    answer.position_line(last.row, last.col, 1)
}

fn cases(cases: &mut Cases) {
    cases.add(Family::Example, [[4, 6], [5, 3]]);
    cases.add(Family::Small, pairs(M.min..=9, N.min..=9));
    cases.add(Family::Edge, pairs(2..=3, N.max - 1..=N.max).chain(pairs(M.max - 1..=M.max, 2..=3)));
    cases.random(30, |cases| vec![cases.pick_any_size(M), cases.pick_any_size(N)]);
    cases.add(Family::Largest, pairs(M.max - 1..=M.max, N.max - 1..=N.max));
}
