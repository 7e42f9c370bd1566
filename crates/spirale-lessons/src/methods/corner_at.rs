//! From a cell of the corner shape to its number.

use spirale::Direction;
use spirale_problems::question::Question;
use spirale_text::phrase;
use spirale_views::expr::{Expr, int, var};

use super::kit::{Example, Method, Shell, Steps, open_shell};
use crate::cue;
use crate::steps::{Highlight, Lesson, named};

pub const METHOD: Method =
    Method::new(include_str!("corner_at.toml"), Steps::OfProblem { solves, lesson });

fn solves(example: Example) -> bool {
    matches!(example.question, Question::Number { .. })
        && example.is_shape("corner", Direction::Right, (1, 1))
}

fn lesson(example: Example) -> Option<Lesson> {
    let (place, number) = (named(example.cell()?), example.value()?);
    let title = phrase!("Which number is in {place}?", "{place}에는 어떤 수가 있을까요?");
    let (mut lesson, shell) = open_shell(example, title)?;
    let Shell { k, cell, bend, .. } = &shell;
    let (row, col, target) = (var("row", cell.row), var("col", cell.col), Some(*cell));
    let words = phrase!("The cell is on shell k = {k}.", "이 칸은 k = {k}번 겹에 있습니다.");
    let working = Expr::max(&[row.clone(), col.clone()]) - int(1);
    let highlight = Highlight { target, ..shell.unknown.clone() };
    lesson.tell(words, &[&working], highlight, cue!("shell", row = row, col = col, k = k));
    let elbow = named(shell.elbow);
    let words = phrase!(
        "Its elbow, {elbow}, holds {bend}.",
        "이 겹이 꺾이는 칸 {elbow}의 수는 {bend}입니다."
    );
    lesson.tell(
        words,
        &[bend],
        Highlight { target, ..shell.at_elbow(&lesson) },
        cue!("elbow", elbow = bend),
    );
    let (words, offset) = match k % 2 {
        1 => (
            phrase!(
                "An odd shell runs down and then left, so {place} holds {number}.",
                "홀수 겹은 내려간 뒤 왼쪽으로 가므로 {place}의 수는 {number}입니다."
            ),
            row - col,
        ),
        _ => (
            phrase!(
                "An even shell runs right and then up, so {place} holds {number}.",
                "짝수 겹은 오른쪽으로 간 뒤 올라가므로 {place}의 수는 {number}입니다."
            ),
            col - row,
        ),
    };
    let working = bend.named("elbow") + offset;
    lesson.tell(words, &[&working], shell.solved.clone(), cue!("offset", k = k, return = number));
    Some(lesson)
}
