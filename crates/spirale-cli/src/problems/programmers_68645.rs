use spirale::Turn;
use spirale_tutor::lang::Text;

use super::answer::rows_of;
use super::problem::{one_a_line, triangle};
use super::{Answer, Argument, Cases, Family, Form, Judge, Limit, Problem};
use crate::error::Result;

const N: Limit = Limit::new("n", 1, 1000);

pub const PROBLEM: Problem = Problem {
    id: "programmers-68645",
    judge: Judge::PROGRAMMERS,
    title: "삼각 달팽이",
    summary: Text("a triangle's rows, joined", "삼각형의 행을 이어 반환"),
    task: Text(
        "Row i of a triangle has i cells, for i from 1 to n. Fill it with 1, 2, 3, … from the \
         top: down the left side, right along the bottom, up the slope, and on inward. Return \
         the rows joined into one list.",
        "삼각형의 i번째 행(1부터 n까지)에는 칸이 i개 있습니다. 꼭대기에서 왼쪽 변을 따라 \
         내려가고, 밑변을 따라 오른쪽으로 간 뒤 빗변을 따라 올라가기를 안쪽으로 되풀이하며 1, \
         2, 3, …을 채웁니다. 행을 차례로 이어 붙인 배열을 반환합니다.",
    ),
    hint: Text(
        "Push every row to the left. The three steps are then down, right, and up-left.",
        "모든 행을 왼쪽으로 붙여 놓고 보세요. 그러면 방향은 아래, 오른쪽, 왼쪽 위 세 \
         가지입니다.",
    ),
    lesson: "grid 5 --shape triangle --turn ccw",
    limits: &[N],
    resources: None,
    form: Form::Function { name: "solution", arguments: &[("n", Argument::Integer)] },
    read: |input| Ok(vec![input.size(N)?]),
    input: one_a_line,
    answer,
    cells: triangle,
    plane: None,
    cases,
    repair: |_| {},
};

fn answer(case: &[i128], answer: &mut Answer) -> Result {
    let triangle = answer.triangle(case[0], Turn::Anticlockwise)?;
    answer.array(rows_of(triangle, answer.start(1)).flatten())
}

fn cases(cases: &mut Cases) {
    cases.add(Family::Example, [[3], [4]]);
    cases.add(Family::Small, (N.min..=50).map(|n| [n]));
    cases.random(6, |cases| vec![cases.pick(51..=400)]);
    cases.add(Family::Largest, [[N.max - 2], [N.max - 1], [N.max]]);
}
