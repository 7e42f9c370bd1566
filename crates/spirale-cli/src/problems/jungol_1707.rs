use spirale_tutor::lang::Text;

use super::problem::{on_one_line, square};
use super::{Cases, Family, Form, Judge, Limit, Problem};

const N: Limit = Limit::new("n", 1, 100);

pub const PROBLEM: Problem = Problem {
    id: "jungol-1707",
    judge: Judge::JUNGOL,
    title: "달팽이사각형",
    summary: Text("print the inward snail", "안으로 감기는 달팽이 출력"),
    task: Text(
        "Read n. Fill an n×n grid with 1 to n², starting at the top left, heading right, and \
         winding clockwise towards the middle. Print one row a line, with one space between \
         numbers.",
        "n을 입력받습니다. n×n 격자의 왼쪽 위에서 오른쪽으로 출발해, 시계 방향으로 감아 \
         들어가며 1부터 n²까지 채웁니다. 한 줄에 한 행씩, 수 사이를 한 칸 띄워 출력하세요.",
    ),
    hint: Text(
        "The runs have n, n−1, n−1, n−2, n−2, … cells. If you build a wall around the grid \
         instead, the array needs two more rows and two more columns.",
        "한 방향으로 채우는 칸 수는 n, n−1, n−1, n−2, n−2, …입니다. 둘레에 벽을 세우는 방법을 \
         쓴다면 배열의 행과 열이 둘씩 더 필요합니다.",
    ),
    lesson: "grid 5",
    limits: &[N],
    resources: None,
    form: Form::Program,
    read: |input| Ok(vec![input.size(N)?]),
    input: on_one_line,
    answer: |case, answer| answer.plain(answer.snail(case[0], case[0])?),
    cells: square,
    plane: None,
    cases,
    repair: |_| {},
};

fn cases(cases: &mut Cases) {
    cases.add(Family::Example, [[4], [2]]);
    cases.every(N);
}
