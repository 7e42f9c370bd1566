use spirale_tutor::lang::Text;

use super::answer::turns;
use super::cases::pairs;
use super::problem::on_one_line;
use super::{Cases, Family, Form, Judge, Limit, Problem};

const M: Limit = Limit::new("M", 2, 100);
const N: Limit = Limit { name: "N", ..M };

pub const PROBLEM: Problem = Problem {
    id: "boj-1952",
    judge: Judge::BOJ,
    title: "달팽이2",
    summary: Text("count the turns", "꺾는 횟수 세기"),
    task: Text(
        "Read M and N. A path starts at the top left of M rows and N columns, heads right, \
         and turns clockwise whenever it cannot go on, until it has visited every cell. Print \
         how many times it turns.",
        "M과 N을 입력받습니다. M행 N열 격자의 왼쪽 위에서 오른쪽으로 출발해, 더 갈 수 없을 \
         때마다 시계 방향으로 꺾으며 모든 칸을 지납니다. 몇 번 꺾는지 출력하세요.",
    ),
    hint: Text(
        "The turns are one fewer than the runs. Do not count a turn after the last cell.",
        "꺾는 횟수는 직선 구간의 수보다 하나 적습니다. 마지막 칸에 도착한 뒤에는 꺾지 \
         않습니다.",
    ),
    lesson: "grid 5 3",
    limits: &[M, N],
    resources: None,
    form: Form::Program,
    read: |input| Ok(vec![input.size(M)?, input.size(N)?]),
    input: on_one_line,
    answer: |case, answer| answer.line(turns(answer.snail(case[0], case[1])?)),
    cells: |_| 0,
    plane: None,
    cases,
    repair: |_| {},
};

fn cases(cases: &mut Cases) {
    cases.add(Family::Example, [[4, 6], [5, 3]]);
    cases.add(Family::Small, pairs(M.min..=9, N.min..=9));
    cases.add(
        Family::Edge,
        [
            [M.min, N.max],
            [M.max, N.min],
            [M.max - 1, N.max],
            [M.max, N.max - 1],
            [M.max - 1, N.max - 1],
        ],
    );
    cases.random(20, |cases| vec![cases.pick(M.all()), cases.pick(N.all())]);
    cases.add(Family::Largest, [[M.max, N.max]]);
}
