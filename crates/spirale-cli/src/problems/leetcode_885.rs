use spirale::{Direction, Rect, Spiral, Turn};
use spirale_tutor::lang::Text;

use super::cases::pairs;
use super::problem::{area, one_a_line};
use super::{Answer, Argument, Case, Cases, Family, Form, Judge, Limit, Problem, Reader};
use crate::error::Result;

const ROWS: Limit = Limit::new("rows", 1, 100);
const COLS: Limit = Limit { name: "cols", ..ROWS };

pub const PROBLEM: Problem = Problem {
    id: "leetcode-885",
    judge: Judge::LEETCODE,
    title: "Spiral Matrix III",
    summary: Text("a spiral that leaves the grid", "격자를 벗어나는 소용돌이"),
    task: Text(
        "From the cell (rStart, cStart) of a grid, counted from 0, a path goes 1 right, 1 \
         down, 2 left, 2 up, 3 right, and so on, also outside the grid. Return every [row, \
         col] of the grid in the order in which the path visits them.",
        "0부터 세는 격자의 (rStart, cStart)에서 오른쪽으로 1, 아래로 1, 왼쪽으로 2, 위로 2, \
         오른쪽으로 3, … 순서로, 격자 밖에서도 멈추지 않고 나아갑니다. 격자의 모든 [행, 열]을 \
         지나는 순서대로 반환합니다.",
    ),
    hint: Text(
        "Walk as if there were no edges, record only the cells inside, and stop when you have \
         rows × cols of them.",
        "경계가 없는 것처럼 걸으면서 격자 안의 칸만 기록하고, rows × cols개가 모이면 \
         멈추세요.",
    ),
    lesson: "at 2 -1 --turn cw",
    limits: &[ROWS, COLS],
    resources: None,
    form: Form::Function {
        name: "spiralMatrixIII",
        arguments: &[
            ("rows", Argument::Integer),
            ("cols", Argument::Integer),
            ("rStart", Argument::Integer),
            ("cStart", Argument::Integer),
        ],
    },
    read,
    input: one_a_line,
    answer,
    cells: area,
    plane: None,
    cases,
    repair: |case| (0..2).for_each(|axis| case[axis + 2] = case[axis + 2].min(case[axis] - 1)),
};

fn read(input: &mut Reader) -> Result<Case> {
    let (rows, cols) = (input.size(ROWS)?, input.size(COLS)?);
    Ok(vec![
        rows,
        cols,
        input.number("rStart", 0..=rows - 1)?,
        input.number("cStart", 0..=cols - 1)?,
    ])
}

fn answer(case: &[i128], answer: &mut Answer) -> Result {
    let [rows, cols, row, col] = [0, 1, 2, 3].map(|nth| case[nth] as i64);
    let spiral =
        answer.endless(Direction::Right, Turn::Clockwise, answer.pair((row, col)).into())?;
    answer.sequence(
        ["[", ",", "]\n"],
        spiral.within(Rect::new((0, 0), (rows - 1, cols - 1))?),
        |answer, cell| {
            let (row, col) = answer.position(cell.row, cell.col, 0);
            answer.sequence(["[", ",", "]"], [row, col], Answer::number)
        },
    )
}

fn cases(cases: &mut Cases) {
    let starts = |[rows, cols]: [i128; 2]| {
        pairs(0..=rows - 1, 0..=cols - 1).map(move |[row, col]| [rows, cols, row, col])
    };
    cases.add(Family::Example, [[2, 3, 1, 1], [1, 4, 0, 0]]);
    cases.add(Family::Small, pairs(1..=4, 1..=4).flat_map(starts));
    cases.add(Family::Edge, [[1, COLS.max, 0, COLS.max - 1], [ROWS.max, 1, 0, 0]]);
    cases.random(15, |cases| {
        let (rows, cols) = (cases.pick(ROWS.all()), cases.pick(COLS.all()));
        vec![rows, cols, cases.pick(0..=rows - 1), cases.pick(0..=cols - 1)]
    });
    cases.add(Family::Largest, [0, ROWS.max - 1].map(|start| [ROWS.max, COLS.max, start, start]));
}
