//! For a problem in which any path is right: whether an output is one, and where it fails to be.

use std::collections::HashMap;

use spirale::Cell;
use spirale_problems::content::Value;
use spirale_text::input::lenient_text;
use spirale_text::lang::Phrase;
use spirale_text::{phrase, quoted};

/// Why an output is no right answer.
pub struct Flaw {
    pub message: Phrase,
    pub cells: Vec<Cell>,
}

fn cells_of(output: &[u8]) -> Vec<(Cell, String)> {
    let text = lenient_text(output);
    let rows = (0..).zip(text.lines().filter(|line| !line.trim().is_empty()));
    let cells = rows.flat_map(|(row, line)| {
        (0..)
            .zip(line.split_whitespace())
            .map(move |(col, word)| (Cell::new(row, col), word.into()))
    });
    cells.collect()
}

/// `example` is one right answer. Any other has its size, its numbers, and its word in the same
/// cell, and each number beside the one before.
pub fn flaw(example: &[u8], output: &[u8]) -> Option<Flaw> {
    let (due, found) = (cells_of(example), cells_of(output));
    let flaw = |message, cells: &[Cell]| Some(Flaw { message, cells: cells.into() });
    if !due.iter().map(|one| one.0).eq(found.iter().map(|one| one.0)) {
        let Cell { row, col } = due.last()?.0;
        let (rows, cols) = (row + 1, col + 1);
        let message = phrase!(
            "The output must be {rows} lines of {cols} values each, and is not.",
            "한 줄에 값이 {cols}개씩, {rows}줄을 출력해야 하는데 그렇지 않습니다."
        );
        return flaw(message, &[]);
    }
    let (mut numbers, mut places) = (Vec::new(), HashMap::new());
    for ((cell, right), (_, printed)) in due.iter().zip(&found) {
        places.entry(printed).or_insert(*cell);
        match Value::read(right).number() {
            Some(number) => numbers.push((number, right)),
            None if right == printed => {}
            None => {
                let (right, printed) = (quoted(right), quoted(printed));
                let message = phrase!(
                    "{cell} must hold {right}, and holds {printed}.",
                    "{cell}에는 {right}[이] 있어야 하는데 {printed}[이] 있습니다."
                );
                return flaw(message, &[*cell]);
            }
        }
    }
    numbers.sort_unstable();
    let mut before: Option<(i128, Cell)> = None;
    for (number, word) in numbers {
        let Some(&cell) = places.get(word) else {
            let message = phrase!(
                "{number} is nowhere in the output.",
                "{number}[이] 출력 어디에도 없습니다."
            );
            return flaw(message, &[]);
        };
        if let Some((last, from)) = before.replace((number, cell))
            && from.row.abs_diff(cell.row) + from.col.abs_diff(cell.col) != 1
        {
            let message = phrase!(
                "The path holds up to {last}, in {from}. But {number} is in {cell}, which shares \
                 no side with that.",
                "{from}의 {last}까지는 경로가 이어집니다. 그런데 {number}[은] 그 칸과 변을 맞대지 \
                 않은 {cell}에 있습니다."
            );
            return flaw(message, &[from, cell]);
        }
    }
    None
}
