use spirale_tutor::lang::Text;

use super::answer::rows_of;
use super::cases::pairs;
use super::problem::{area, joined, one_a_line};
use super::{Answer, Argument, Case, Cases, Family, Form, Judge, Limit, Problem, Reader};
use crate::error::{Result, refusal};

const CELLS: Limit = Limit::new("m·n", 1, 100_000);
const VALUE: Limit = Limit::new("value", 0, 1000);

pub const PROBLEM: Problem = Problem {
    id: "leetcode-2326",
    judge: Judge::LEETCODE,
    title: "Spiral Matrix IV",
    summary: Text("wind a linked list into a matrix", "연결 리스트를 행렬에 감기"),
    task: Text(
        "Write the values of a linked list into m rows and n columns, starting at the top \
         left and winding clockwise towards the middle. Cells that the list does not reach \
         hold -1. Return the rows.",
        "연결 리스트의 값을 m행 n열 행렬의 왼쪽 위에서부터 시계 방향으로 감아 들어가며 \
         적습니다. 리스트가 닿지 않는 칸은 -1입니다. 이 행렬을 반환합니다.",
    ),
    hint: Text(
        "Fill the matrix with -1 first, and stop when the list ends. A value can be 0, so 0 \
         cannot mean empty.",
        "행렬을 먼저 -1로 채우고, 리스트가 끝나면 멈추세요. 값이 0일 수도 있으니 0을 빈칸 \
         표시로 쓰면 안 됩니다.",
    ),
    lesson: "grid 3 5 --method walls",
    limits: &[CELLS, VALUE],
    resources: None,
    form: Form::Function {
        name: "spiralMatrix",
        arguments: &[
            ("m", Argument::Integer),
            ("n", Argument::Integer),
            ("head", Argument::LinkedList),
        ],
    },
    read,
    input: |case| format!("{}[{}]\n", one_a_line(&case[..2]), joined(&case[2..], ",")),
    answer,
    cells: area,
    plane: None,
    cases,
    repair: |case| case.truncate(2 + area(case).max(0) as usize),
};

/// The case is m, n, and then the list.
fn read(input: &mut Reader) -> Result<Case> {
    let size = [input.number("m", 1..=i64::MAX.into())?, input.number("n", 1..=i64::MAX.into())?];
    let (list, cells) = (input.list("the list", |input| input.coordinate(VALUE))?, area(&size));
    if list.len() as i128 > cells {
        return Err(input.blame(refusal!("the list has {} values, and the matrix has {cells} cells", list.len(); "give at most {cells}")));
    }
    input.compare(CELLS, cells);
    Ok([&size[..], &list].concat())
}

fn answer(case: &[i128], answer: &mut Answer) -> Result {
    let value = |index: i128| case.get(2 + index as usize).copied().unwrap_or(-1);
    answer.arrays(rows_of(answer.snail(case[0], case[1])?, 0).map(|row| row.map(value)))
}

fn cases(cases: &mut Cases) {
    let counting = |m, n, len| {
        [m, n].into_iter().chain((0..len).map(|nth| nth % (VALUE.max + 1))).collect::<Case>()
    };
    cases.add(Family::Example, [vec![2, 3, 7, 0, 7, 4], counting(1, 4, 3)]);
    cases.add(
        Family::Small,
        pairs(1..=4, 1..=4).flat_map(|[m, n]| (1..=m * n).map(move |len| counting(m, n, len))),
    );
    cases.add(
        Family::Edge,
        [VALUE.min, VALUE.max].map(|value| [vec![5, 5], vec![value; 25]].concat()),
    );
    cases.random(15, |cases| {
        let size = [cases.pick(1..=30), cases.pick(1..=30)];
        size.into_iter()
            .chain((0..cases.pick(1..=area(&size))).map(|_| cases.pick(VALUE.all())))
            .collect()
    });
    cases.add(
        Family::Largest,
        [(1, CELLS.max), (CELLS.max, 1), (250, 400)].map(|(m, n)| counting(m, n, CELLS.max)),
    );
}
