use spirale_tutor::lang::Text;

use super::cases::pairs;
use super::problem::{one_a_line, square};
use super::{Answer, Case, Cases, Family, Form, Judge, Limit, Problem};
use crate::error::Result;

const N: Limit = Limit::new("N", 1, 10);

pub const PROBLEM: Problem = Problem {
    id: "swea-1954",
    judge: Judge::SWEA,
    title: "달팽이 숫자",
    summary: Text("several snails in one run", "여러 달팽이를 차례로 출력"),
    task: Text(
        "Read T, then T sizes N. For the t-th size, print #t on a line of its own, then the \
         N×N grid of 1 to N² that winds clockwise from the top left towards the middle.",
        "T와 크기 N을 T개 입력받습니다. t번째 크기마다 #t를 한 줄에 출력하고, 왼쪽 위에서 \
         시계 방향으로 감아 들어가며 1부터 N²까지 채운 N×N 격자를 출력하세요.",
    ),
    hint: Text(
        "Start each case with a fresh array, position and direction. The number after # \
         counts the cases; it is not N.",
        "테스트 케이스마다 배열, 위치, 방향을 새로 시작하세요. # 뒤의 수는 N이 아니라 케이스 \
         번호입니다.",
    ),
    lesson: "grid 4 --method walls",
    limits: &[N],
    resources: None,
    form: Form::Batch { query_len: 1 },
    read: |input| (0..input.number("T", 1..=1_000_000)?).map(|_| input.size(N)).collect(),
    input: |case| format!("{}\n{}", case.len(), one_a_line(case)),
    answer,
    cells: |case| case.chunks(1).map(square).fold(0, i128::saturating_add),
    plane: None,
    cases,
    repair: |_| {},
};

fn answer(case: &[i128], answer: &mut Answer) -> Result {
    (1..).zip(case).try_for_each(|(nth, &n): (u32, _)| {
        answer.line(format_args!("#{nth}"))?;
        answer.plain(answer.snail(n, n)?)
    })
}

fn cases(cases: &mut Cases) {
    cases.add(Family::Example, [vec![3, 1], vec![2]]);
    cases.add(Family::Small, N.all().map(|n| [n]));
    cases.add(Family::Small, pairs(1..=5, 1..=5));
    cases.add(
        Family::Edge,
        [N.all().collect::<Case>(), N.all().rev().collect(), vec![N.max, N.min]],
    );
    cases.random(10, |cases| (0..cases.pick(3..=10)).map(|_| cases.pick(N.all())).collect());
    cases.add(Family::Largest, [[N.max; 10]]);
}
