use super::answer::rows_of;
use super::problem::{one_a_line, square};
use super::{Argument, Cases, Family, Form, Judge, Limit, Problem};
use crate::lang::Text;

const N: Limit = Limit::new("n", 1, 20).unconfirmed();

pub const PROBLEM: Problem = Problem {
    id: "leetcode-59",
    judge: Judge::LEETCODE,
    title: "Spiral Matrix II",
    summary: Text("return the inward snail", "안으로 감기는 달팽이 반환"),
    task: Text(
        "Fill an n×n grid with 1 to n², starting at the top left, heading right, and winding \
         clockwise towards the middle. Return it as a list of rows.",
        "n×n 격자의 왼쪽 위에서 오른쪽으로 출발해, 시계 방향으로 감아 들어가며 1부터 n²까지 \
         채웁니다. 이 격자를 2차원 배열로 반환합니다.",
    ),
    hint: Text(
        "Keep the top, bottom, left and right edges of what is still empty, and move one of \
         them in after each run.",
        "아직 비어 있는 부분의 위, 아래, 왼쪽, 오른쪽 경계를 기억하고, 한 변을 채울 때마다 그 \
         경계를 한 칸 좁히세요.",
    ),
    lesson: "grid 4",
    limits: &[N],
    resources: None,
    form: Form::Function { name: "generateMatrix", arguments: &[("n", Argument::Integer)] },
    read: |input| Ok(vec![input.size(N)?]),
    input: one_a_line,
    answer: |case, answer| answer.arrays(rows_of(answer.snail(case[0], case[0])?, answer.start(1))),
    cells: square,
    plane: None,
    cases,
    repair: |_| {},
};

fn cases(cases: &mut Cases) {
    cases.add(Family::Example, [[4], [2]]);
    cases.every(N);
}
