use spirale::Turn;
use spirale_tutor::lang::Text;

use super::answer::rows_of;
use super::problem::{on_one_line, triangle};
use super::{Answer, Cases, Family, Form, Judge, Limit, Problem};
use crate::error::Result;

const N: Limit = Limit::new("N", 1, 100).unconfirmed();

pub const PROBLEM: Problem = Problem {
    id: "jungol-1337",
    judge: Judge::JUNGOL,
    title: "달팽이삼각형",
    summary: Text("a triangle of digits", "숫자로 채우는 삼각형"),
    task: Text(
        "Read N. Row i of a triangle has i cells, for i from 1 to N. Start at the top, go \
         down the slope, left along the bottom, then up, and go on inward. Write 0, 1, …, 9, \
         0, 1, … along the way. Print one row a line, with one space between digits.",
        "N을 입력받습니다. 삼각형의 i번째 행(1부터 N까지)에는 칸이 i개 있습니다. 꼭대기에서 \
         빗변을 따라 내려가고, 밑변을 따라 왼쪽으로 간 뒤 위로 올라가기를 안쪽으로 되풀이하며 \
         0, 1, …, 9, 0, 1, …을 적습니다. 한 줄에 한 행씩, 숫자 사이를 한 칸 띄워 출력하세요.",
    ),
    hint: Text(
        "Three directions take turns, and each run is one cell shorter than the one before. 0 \
         is a digit here, so it cannot mean empty.",
        "세 방향이 번갈아 나오고, 구간은 하나 지날 때마다 한 칸씩 짧아집니다. 0도 적어야 하는 \
         숫자이므로 빈칸 표시로 쓰면 안 됩니다.",
    ),
    lesson: "grid 5 --shape triangle --start 0",
    limits: &[N],
    resources: None,
    form: Form::Program,
    read: |input| Ok(vec![input.size(N)?]),
    input: on_one_line,
    answer,
    cells: triangle,
    plane: None,
    cases,
    repair: |_| {},
};

fn answer(case: &[i128], answer: &mut Answer) -> Result {
    let triangle = answer.triangle(case[0], Turn::Clockwise)?;
    rows_of(triangle, answer.start(0)).try_for_each(|row| {
        answer.sequence(["", " ", "\n"], row, |answer, number| answer.number(number % 10))
    })
}

fn cases(cases: &mut Cases) {
    cases.add(Family::Example, [[5], [3]]);
    cases.every(N);
}
