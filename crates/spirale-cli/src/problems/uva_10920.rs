use spirale::{Cell, Direction, Turn};
use spirale_tutor::lang::Text;

use super::problem::{on_one_line, square};
use super::{Answer, Case, Cases, Family, Form, Judge, Limit, Problem, Reader};
use crate::error::Result;

const SZ: Limit = Limit::new("SZ", 1, 99_999).unconfirmed();

pub const PROBLEM: Problem = Problem {
    id: "uva-10920",
    judge: Judge::UVA,
    title: "Spiral Tap",
    summary: Text("find a number, by formula", "수의 위치를 식으로 구하기"),
    task: Text(
        "Each line has an odd SZ and a P from 1 to SZ²; the line 0 0 ends the input. An SZ×SZ \
         grid has 1 in its centre and 2 above it, and winds anticlockwise. For each P, print \
         its line, counted from 1 at the bottom, and its column, counted from 1 at the left, \
         as in the example.",
        "줄마다 홀수 SZ와 1부터 SZ² 사이의 P가 있고, 0 0이 나오면 입력이 끝납니다. SZ×SZ \
         격자는 한가운데가 1, 그 위가 2이고 반시계 방향으로 감깁니다. 각 P의 줄 번호(맨 \
         아래가 1)와 열 번호(맨 왼쪽이 1)를 예제와 같은 형식으로 출력하세요.",
    ),
    hint: Text(
        "P needs 64 bits, and walking to it takes too long. A square root gives the ring, and \
         a division gives the side.",
        "P는 64비트 정수가 필요하고, 한 칸씩 걸어가면 너무 오래 걸립니다. 제곱근으로 \
         테두리를, 나눗셈으로 변을 구하세요.",
    ),
    lesson: "find 16 --first up",
    limits: &[SZ],
    resources: None,
    form: Form::Batch { query_len: 2 },
    read,
    input: |case| case.chunks(2).map(on_one_line).collect::<String>() + "0 0\n",
    answer,
    cells: |_| 0,
    plane: Some(|case| case.chunks(2).map(square).max().unwrap_or(0)),
    cases,
    repair: |case| case.chunks_mut(2).for_each(|query| query[1] = query[1].min(square(query))),
};

fn read(input: &mut Reader) -> Result<Case> {
    let mut case = Vec::new();
    loop {
        let size = input.number("SZ, or the closing 0 0,", 0..=i64::MAX.into())?;
        if size == 0 {
            return input.number("the second number of the closing line", 0..=0).map(|_| case);
        }
        input.check_odd(SZ.name, size)?;
        input.compare(SZ, size);
        case.extend([size, input.number("P", 1..=size * size)?]);
    }
}

fn answer(case: &[i128], answer: &mut Answer) -> Result {
    case.chunks(2).try_for_each(|query| {
        let middle = (query[0] / 2) as i64;
        let spiral =
            answer.endless(Direction::Up, Turn::Anticlockwise, Cell::from_xy(middle, middle))?;
        let (x, y) = answer.find(spiral, query[1], 1).ok_or(spirale::Error::OutOfRange)?.to_xy();
        let (line, column) = answer.position(y, x, 1);
        answer.line(format_args!("Line = {line}, column = {column}."))
    })
}

fn cases(cases: &mut Cases) {
    cases.add(Family::Example, [vec![5, 18, 1, 1], vec![3, 2, 7, 16]]);
    cases.add(
        Family::Small,
        [1, 3, 5, 7].into_iter().flat_map(|size| (1..=size * size).map(move |p| [size, p])),
    );
    // The square of 46,341 is the first that 32 bits cannot hold.
    cases.add(Family::Edge, [[SZ.max, 1], [46_339, 46_339 * 46_339], [46_341, 46_341 * 46_341]]);
    cases.random(12, |cases| {
        (0..5)
            .flat_map(|_| {
                let size = cases.pick_any_size(SZ) | 1;
                [size, cases.pick(1..=size * size)]
            })
            .collect()
    });
    let corners =
        (0..=4).flat_map(|side| [0, 1].map(|back| SZ.max * SZ.max - side * (SZ.max - 1) - back));
    cases.add(Family::Largest, [corners.flat_map(|p| [SZ.max, p]).collect::<Case>()]);
}
