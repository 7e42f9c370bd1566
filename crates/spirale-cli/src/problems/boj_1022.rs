use spirale::text::Format;
use spirale::{Cell, Direction, Rect, Turn};
use spirale_tutor::lang::Text;
use spirale_tutor::spiral::check_corner_order;

use super::cases::pairs;
use super::problem::on_one_line;
use super::{Answer, Case, Cases, Family, Form, Judge, Limit, Problem, Reader};
use crate::error::Result;

const PLACE: Limit = Limit::new("r1, c1, r2, c2", -5000, 5000);
const HEIGHT: Limit = Limit::new("r2 − r1", 0, 49);
const WIDTH: Limit = Limit::new("c2 − c1", 0, 4);

pub const PROBLEM: Problem = Problem {
    id: "boj-1022",
    judge: Judge::BOJ,
    title: "소용돌이 예쁘게 출력하기",
    summary: Text("a window of the endless spiral", "끝없는 소용돌이의 일부 출력"),
    task: Text(
        "Read r1, c1, r2 and c2. An endless spiral has 1 in row 0 and column 0, 2 to the \
         right of it, and winds anticlockwise; rows grow down. Print rows r1 to r2 of columns \
         c1 to c2. Pad each number on the left to the width of the widest one printed, and \
         put one space between numbers.",
        "r1, c1, r2, c2를 입력받습니다. 끝없는 소용돌이는 0행 0열이 1, 그 오른쪽이 2이고 \
         반시계 방향으로 감깁니다. 행은 아래로 커집니다. r1행부터 r2행까지, c1열부터 \
         c2열까지를 출력하세요. 모든 수는 출력하는 수 가운데 가장 긴 것에 맞춰 왼쪽을 \
         공백으로 채우고, 수 사이는 한 칸 띄웁니다.",
    ),
    hint: Text(
        "The whole plane does not fit in memory. Ring k ends with (2k+1)² at its bottom \
         right, so count back from there. Take the width from the numbers that you print.",
        "평면 전체는 메모리에 들어가지 않습니다. k번 테두리는 오른쪽 아래의 (2k+1)²에서 \
         끝나므로 거기서부터 거꾸로 세어 보세요. 자릿수는 실제로 출력하는 수에서 구합니다.",
    ),
    lesson: "window -3 -3 2 0",
    limits: &[PLACE, HEIGHT, WIDTH],
    resources: Some((2, 128)),
    form: Form::AlignedProgram,
    read,
    input: on_one_line,
    answer,
    cells: |case| (case[2] - case[0] + 1).saturating_mul(case[3] - case[1] + 1),
    plane: Some(|case| (2 * case.iter().fold(0, |ring, place| place.abs().max(ring)) + 1).pow(2)),
    cases,
    repair: |_| {},
};

fn read(input: &mut Reader) -> Result<Case> {
    let mut next = |name| input.coordinate(Limit { name, ..PLACE });
    let case = [next("r1")?, next("c1")?, next("r2")?, next("c2")?];
    check_corner_order(case.map(|value| value as i64)).map_err(|error| input.blame(error))?;
    input.compare(HEIGHT, case[2] - case[0]);
    input.compare(WIDTH, case[3] - case[1]);
    Ok(case.into())
}

fn answer(case: &[i128], answer: &mut Answer) -> Result {
    let spiral = answer.endless(Direction::Right, Turn::Anticlockwise, Cell::default())?;
    let [top_left, bottom_right] =
        [0, 2].map(|nth| answer.pair((case[nth] as i64, case[nth + 1] as i64)));
    answer.window(spiral, Rect::new(top_left, bottom_right)?, Format::Text)
}

fn cases(cases: &mut Cases) {
    cases.add(Family::Example, [[-2, 0, 1, 2], [-3, -3, 2, 0]]);
    let spans = pairs(-1..=1, -1..=1).filter(|[from, to]| from <= to);
    cases.add(
        Family::Small,
        spans.clone().flat_map(|[r1, r2]| spans.clone().map(move |[c1, c2]| [r1, c1, r2, c2])),
    );
    cases.add(Family::Small, pairs(-3..=3, -3..=3).map(|[row, col]| [row, col, row, col]));
    cases.add(
        Family::Small,
        [[0, 1, 0, 2], [0, -2, 0, -1], [1, 0, 2, 0], [-2, 0, -1, 0], [-2, -2, 2, 2]],
    );
    // In these rings the numbers gain a digit.
    for k in [5, 16, 50, 158, 500, 1581, PLACE.max] {
        cases.add(
            Family::Edge,
            [
                [0, k, 0, k],
                [-k, -k, 1 - k, 2 - k],
                [k - 2, k - 1, k, k],
                [-k, k - 2, 1 - k, k],
                [k - 1, -k, k, 2 - k],
            ],
        );
    }
    cases.random(20, |cases| {
        let reach = cases.pick_any_size(Limit { min: 1, max: PLACE.max - HEIGHT.max, ..PLACE });
        let (row, col) = (cases.pick(-reach..=reach), cases.pick(-reach..=reach));
        vec![row, col, row + cases.pick(HEIGHT.all()), col + cases.pick(WIDTH.all())]
    });
    let corners =
        [(PLACE.min, PLACE.min), (-25, -2), (PLACE.max - HEIGHT.max, PLACE.max - WIDTH.max)];
    cases.add(
        Family::Largest,
        corners.map(|(row, col)| [row, col, row + HEIGHT.max, col + WIDTH.max]),
    );
}
