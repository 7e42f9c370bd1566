use spirale_tutor::lang::Text;

use super::answer::rows_of;
use super::problem::{one_a_line, square};
use super::{Argument, Cases, Family, Form, Judge, Limit, Problem};

const N: Limit = Limit::new("n", 1, 30);

pub const PROBLEM: Problem = Problem {
    id: "programmers-181832",
    judge: Judge::PROGRAMMERS,
    title: "정수를 나선형으로 배치하기",
    summary: Text("return the inward snail", "안으로 감기는 달팽이 반환"),
    task: Text(
        "Fill an n×n grid with 1 to n², starting at the top left, heading right, and winding \
         clockwise towards the middle. Return it as a list of rows.",
        "n×n 격자의 왼쪽 위에서 오른쪽으로 출발해, 시계 방향으로 감아 들어가며 1부터 n²까지 \
         채웁니다. 이 격자를 2차원 배열로 반환합니다.",
    ),
    hint: Text(
        "Look one cell ahead, and turn right when that cell is outside the grid or already \
         filled. Try n = 1 first.",
        "다음 칸을 미리 보고, 격자 밖이거나 이미 채운 칸이면 오른쪽으로 도세요. n = 1부터 \
         확인해 보세요.",
    ),
    lesson: "grid 4 --method walls",
    limits: &[N],
    resources: None,
    form: Form::Function { name: "solution", arguments: &[("n", Argument::Integer)] },
    read: |input| Ok(vec![input.size(N)?]),
    input: one_a_line,
    answer: |case, answer| answer.arrays(rows_of(answer.snail(case[0], case[0])?, answer.start(1))),
    cells: square,
    plane: None,
    cases,
    repair: |_| {},
};

fn cases(cases: &mut Cases) {
    cases.add(Family::Example, [[3], [2]]);
    cases.every(N);
}
