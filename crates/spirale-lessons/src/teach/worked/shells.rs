//! The corner shape, counted from the elbow of each shell.

use std::rc::Rc;

use spirale::{Cell, Spiral};
use spirale_text::lang::Phrase;
use spirale_text::phrase;
use spirale_views::expr::{Expr, int, var};

use super::telling::{Example, area_through, named, on_ring, start};
use crate::cue;
use crate::explain::{Highlight, Lesson};
use crate::teach::cues::pair;

struct Shell {
    k: u64,
    cell: Cell,
    elbow: Cell,
    /// The elbow's number.
    bend: Expr,
    /// The shell before any of its numbers is known, and once they all are.
    unknown: Highlight,
    solved: Highlight,
}

fn open(example: Example, title: Phrase) -> Option<(Lesson, Shell)> {
    let (numbered, cell) = (example.part.numbered, example.cell()?);
    let (spiral, k) = (numbered.spiral, numbered.spiral.ring_of(cell)?);
    let elbow = spiral.runs(k).next()?.last();
    let [from, to] = [spiral.index_of(cell)?, spiral.index_of(elbow)?];
    let overview = Highlight { corners: vec![elbow], target: Some(cell), ..on_ring(k) };
    let solved = Highlight { stretch: from.min(to)..from.max(to) + 1, ..overview.clone() };
    let unknown = Highlight { hidden: spiral.ring_indices(k)?, ..on_ring(k) };
    let bend = var("k", k).squared() + var("k", k) + int(1);
    let lesson = start(numbered, title, area_through(numbered, k)?, overview)?;
    Some((lesson, Shell { k, cell, elbow, bend, unknown, solved }))
}

impl Shell {
    /// Only the elbow's number shows.
    fn at_elbow(&self, lesson: &Lesson) -> Highlight {
        let (numbered, k, elbow) = (lesson.numbered, self.k, self.elbow);
        let is_known = move |cell| cell == elbow || numbered.spiral.ring_of(cell) < Some(k);
        let label =
            move |cell| Some(numbered.number_in(cell).filter(|_| is_known(cell))?.to_string());
        Highlight { corners: vec![elbow], labels: Some(Rc::new(label)), ..on_ring(k) }
    }
}

pub fn at(example: Example) -> Option<Lesson> {
    let (place, number) = (named(example.cell()?), example.value()?);
    let title = phrase!("Which number is in {place}?", "{place}에는 어떤 수가 있을까요?");
    let (mut lesson, shell) = open(example, title)?;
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

pub fn find(example: Example) -> Option<Lesson> {
    let number = example.value()?;
    let title = phrase!(
        "What are x and y of {number}? (In the picture, y is minus the row.)",
        "{number}의 x와 y는 얼마일까요? (그림에서 y는 행의 부호를 바꾼 것입니다.)"
    );
    let (mut lesson, shell) = open(example, title)?;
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
