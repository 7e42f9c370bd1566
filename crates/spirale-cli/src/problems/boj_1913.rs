use spirale::{Corner, Turn, Winding};
use spirale_tutor::lang::Text;

use super::problem::{one_a_line, square};
use super::{Answer, Case, Cases, Family, Form, Judge, Limit, Problem, Reader};
use crate::error::Result;

const N: Limit = Limit::new("N", 3, 999);

pub const PROBLEM: Problem = Problem {
    id: "boj-1913",
    judge: Judge::BOJ,
    title: "달팽이",
    summary: Text("the outward snail, and a search", "밖으로 감기는 달팽이와 수 찾기"),
    task: Text(
        "Read an odd N, then a target from 1 to N². Put 1 in the centre of an N×N grid, step \
         up, and wind clockwise until N² stands at the top left. Print the grid, with one \
         space between numbers, and then the target's row and column, counted from 1.",
        "홀수 N과, 1부터 N² 사이의 찾을 수를 입력받습니다. N×N 격자의 한가운데에 1을 놓고 \
         위로 출발해, 왼쪽 위에 N²이 올 때까지 시계 방향으로 감아 나갑니다. 수 사이를 한 칸 \
         띄워 격자를 출력한 뒤, 찾을 수의 행과 열을 1부터 세어 출력하세요.",
    ),
    hint: Text(
        "The runs are 1, 1, 2, 2, 3, 3, … long, with one extra at the end. Try the targets 1 \
         and N²: a loop easily misses its first or its last cell.",
        "구간의 길이는 1, 1, 2, 2, 3, 3, …이고 끝에 구간이 하나 더 붙습니다. 찾을 수가 1일 \
         때와 N²일 때를 확인하세요. 반복문은 첫 칸이나 마지막 칸을 놓치기 쉽습니다.",
    ),
    lesson: "grid 5 --outward",
    limits: &[N],
    resources: Some((2, 128)),
    form: Form::Program,
    read,
    input: one_a_line,
    answer,
    cells: square,
    plane: None,
    cases,
    repair: |case| case[1] = case[1].min(square(case)),
};

fn read(input: &mut Reader) -> Result<Case> {
    let n = input.odd_size(N)?;
    Ok(vec![n, input.number("the target", 1..=n * n)?])
}

fn answer(case: &[i128], answer: &mut Answer) -> Result {
    let grid = answer.grid(
        "square",
        (case[0], case[0]),
        Corner::TopLeft,
        Turn::Clockwise,
        Winding::Outward,
    )?;
    let target = answer.find(grid, case[1], 1).ok_or(spirale::Error::OutOfRange)?;
    answer.plain(grid)?;
    answer.position_line(target.row, target.col, 1)
}

fn cases(cases: &mut Cases) {
    cases.add(Family::Example, [[5, 12], [3, 1], [7, 35]]);
    cases.add(
        Family::Small,
        [3, 5, 7].into_iter().flat_map(|n| (1..=n * n).map(move |target| [n, target])),
    );
    cases.add(Family::Edge, [9, 11, 33, 101].into_iter().flat_map(|n| [[n, 1], [n, n * n]]));
    cases.random(10, |cases| {
        let n = cases.pick(9..=199) | 1;
        vec![n, cases.pick(1..=n * n)]
    });
    cases.add(Family::Largest, [[N.max, 1], [N.max, N.max * N.max]]);
}
