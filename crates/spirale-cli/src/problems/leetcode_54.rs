use spirale::table;
use spirale_tutor::lang::Text;

use super::cases::pairs;
use super::problem::{area, joined};
use super::{Argument, Case, Cases, Family, Form, Judge, Limit, Problem, Reader};
use crate::error::{Result, refusal};

const ROWS: Limit = Limit::new("rows", 1, 10).unconfirmed();
const COLS: Limit = Limit { name: "columns", ..ROWS };
const VALUE: Limit = Limit::new("value", -100, 100).unconfirmed();

pub const PROBLEM: Problem = Problem {
    id: "leetcode-54",
    judge: Judge::LEETCODE,
    title: "Spiral Matrix",
    summary: Text("read a matrix in spiral order", "행렬을 달팽이 순서로 읽기"),
    task: Text(
        "Return a matrix's values in the order of a path that starts at the top left, heads \
         right, and winds clockwise towards the middle.",
        "행렬의 왼쪽 위에서 오른쪽으로 출발해 시계 방향으로 감아 들어가며 만나는 값을 차례로 \
         반환합니다.",
    ),
    hint: Text(
        "The innermost ring may be a single row or a single column. Check that it is not read \
         twice.",
        "가장 안쪽 테두리는 한 행이나 한 열뿐일 수 있습니다. 그 줄을 두 번 읽지 않는지 \
         확인하세요.",
    ),
    lesson: "grid 3 4",
    limits: &[ROWS, COLS, VALUE],
    resources: None,
    form: Form::Function { name: "spiralOrder", arguments: &[("matrix", Argument::Matrix)] },
    read,
    input,
    answer: |case, answer| {
        answer.array(table::read(answer.snail(case[0], case[1])?, &case[2..])?.copied())
    },
    cells: area,
    plane: None,
    cases,
    repair,
};

/// The case is the rows, the columns, and then the values.
fn read(input: &mut Reader) -> Result<Case> {
    let rows =
        input.list("the matrix", |input| input.list("a row", |input| input.coordinate(VALUE)))?;
    let cols = rows[0].len();
    if let Some((nth, row)) = (1..).zip(&rows).find(|(_, row): &(u64, _)| row.len() != cols) {
        return Err(input.blame(refusal!("row {nth} has {} values, but row 1 has {cols}", row.len(); "give every row as many")));
    }
    input.compare(ROWS, rows.len() as i128);
    input.compare(COLS, cols as i128);
    Ok([vec![rows.len() as i128, cols as i128], rows.concat()].concat())
}

fn input(case: &[i128]) -> String {
    let rows: Vec<String> =
        case[2..].chunks(case[1].max(1) as usize).map(|row| joined(row, ",")).collect();
    format!("[[{}]]\n", rows.join("],["))
}

/// Values that differ show best which one is out of place.
fn repair(case: &mut Case) {
    let cells = area(case).max(0);
    case.extend(case.len() as i128 - 1..=cells);
    case.truncate(2 + cells as usize);
}

fn counting(size: [i128; 2]) -> Case {
    size.into_iter().chain(1..=area(&size)).collect()
}

fn cases(cases: &mut Cases) {
    cases.add(Family::Example, [vec![2, 3, 5, 0, -7, 8, 8, 2], counting([2, 2])]);
    cases.add(Family::Small, pairs(ROWS.all(), COLS.all()).map(counting));
    // A program may use one of these to mark a cell as read.
    cases.add(
        Family::Edge,
        [0, -1, VALUE.min, VALUE.max].map(|value| [vec![3, 3], vec![value; 9]].concat()),
    );
    cases.random(15, |cases| {
        let size = [cases.pick(ROWS.all()), cases.pick(COLS.all())];
        size.into_iter().chain((0..area(&size)).map(|_| cases.pick(VALUE.all()))).collect()
    });
    cases.add(Family::Largest, [counting([ROWS.max, COLS.max])]);
}
