//! From a number of the corner shape to its cell.

use spirale::Direction;
use spirale_problems::question::Question;
use spirale_text::phrase;
use spirale_views::expr::var;

use super::kit::{Example, Method, Shell, Steps, open_shell};
use crate::cue;
use crate::steps::{Lesson, pair};

pub const METHOD: Method =
    Method::new(include_str!("corner_find.toml"), Steps::OfProblem { solves, lesson });

fn solves(example: Example) -> bool {
    matches!(example.question, Question::Cell { .. })
        && example.is_shape("corner", Direction::Up, (-1, 1))
}

fn lesson(example: Example) -> Option<Lesson> {
    let number = example.value()?;
    let title = phrase!(
        "What are x and y of {number}? (In the picture, y is minus the row.)",
        "{number}의 x와 y는 얼마일까요? (그림에서 y는 행의 부호를 바꾼 것입니다.)"
    );
    let (mut lesson, shell) = open_shell(example, title)?;
    let Shell { k, cell, bend, .. } = &shell;
    let (largest, far) = (u128::from(k + 1).pow(2), k + 1);
    let words = phrase!(
        "The first square number from {number} on is {largest}, which ends shell k = {k}.",
        "{number} 이상인 첫 제곱수는 {largest}이고, k = {k}번 겹이 거기서 끝납니다."
    );
    lesson.tell(words, &[], shell.unknown.clone(), cue!("shell", k = k));
    let past = var("number", number) - bend.named("elbow");
    let words = phrase!(
        "Its elbow is at x = y = {far}, and holds {bend}.",
        "이 겹이 꺾이는 칸은 x = y = {far}이고, 그 수는 {bend}입니다."
    );
    lesson.tell(
        words,
        &[bend, &past],
        shell.at_elbow(&lesson),
        cue!("elbow", elbow = bend, past = past),
    );
    let (x, y) = cell.to_xy();
    let words = match k % 2 {
        1 => phrase!(
            "An odd shell runs right and then down, so {number} is at x = {x}, y = {y}.",
            "홀수 겹은 오른쪽으로 간 뒤 내려오므로 {number}[은] x = {x}, y = {y}에 있습니다."
        ),
        _ => phrase!(
            "An even shell runs up and then left, so {number} is at x = {x}, y = {y}.",
            "짝수 겹은 올라간 뒤 왼쪽으로 가므로 {number}[은] x = {x}, y = {y}에 있습니다."
        ),
    };
    lesson.tell(
        words,
        &[],
        shell.solved.clone(),
        cue!("legs", k = k, past = past, return = pair([x, y])),
    );
    Some(lesson)
}
