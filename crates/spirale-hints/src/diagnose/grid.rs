//! A grid's numbers, turned back into a path.

use spirale::{Cell, Spiral};
use spirale_problems::content::{Content, Value};
use spirale_text::lang::Phrase;
use spirale_text::{phrase, quoted};

use super::board::{Board, Square};
use super::finding::{Finding, Marks, told};
use super::sides::{Sample, by_side};
use super::step::{misstep, turns_before};

/// For an output that has not the right rows and columns.
pub fn other_size(right: &Content, printed: &Content) -> Option<Finding> {
    let lengths = |content: &Content| Vec::from_iter(content.rows().iter().map(Vec::len));
    let (due, found) = (lengths(right), lengths(printed));
    let is_even = |lengths: &[usize]| lengths.iter().all(|length| *length == lengths[0]);
    let ((due_rows, rows), due_cols, cols) =
        ((due.len(), found.len()), *due.first()?, *found.first()?);
    let message = if matches!(right, Content::Sequence(_)) {
        phrase!(
            "The number of values is {cols}, and should be {due_cols}.",
            "값이 {due_cols}개여야 하는데 {cols}개입니다."
        )
    } else if is_even(&due) && is_even(&found) {
        phrase!(
            "The grid comes out {rows}×{cols} (rows × columns), and should be \
             {due_rows}×{due_cols}.",
            "{due_rows}행 {due_cols}열이어야 하는데 {rows}행 {cols}열이 나옵니다."
        )
    } else if let Some(row) = due.iter().zip(&found).position(|(due, found)| due != found) {
        let (nth, due, found) = (row + 1, due[row], found[row]);
        phrase!(
            "The length of row {nth} of the output is {found}, and should be {due}.",
            "출력의 {nth}번째 행에는 값이 {due}개 있어야 하는데 {found}개 있습니다."
        )
    } else {
        phrase!(
            "The number of rows is {rows}, and should be {due_rows}.",
            "행이 {due_rows}개여야 하는데 {rows}개입니다."
        )
    };
    Some(Finding { is_telling: right.values().count() > 1, ..Finding::plain(message) })
}

pub fn finding(board: &Board, printed: &Content) -> Option<Finding> {
    let first_wrong = board.squares.iter().find(|square| !square.is_right())?;
    let by_formula = || {
        let sample = |one: &Square| Sample::new(one.cell, &one.right, &one.printed);
        let samples: Vec<Sample> = board.squares.iter().map(sample).collect();
        by_side(board.numbered, &samples).filter(|_| !board.numbered.is_grid())
    };
    let pattern = same_rows(printed).or_else(|| same_everywhere(board)).or_else(by_formula);
    let pattern = pattern.or_else(|| past_the_end(board));
    let mut finding = match pattern {
        Some(message) => Finding::telling(message),
        None if board.is_whole_path => along_path(&board.as_filled())?,
        None => Finding::plain(holds(board, first_wrong)),
    };
    finding.marks.wrong = board.wrong_cells();
    let belongs = finding.marks.belongs.map(|cell| board.numbered.cell(cell.row, cell.col));
    finding.focus.cell = belongs.or(Some(first_wrong.cell));
    Some(finding)
}

fn same_rows(printed: &Content) -> Option<Phrase> {
    let [first, others @ ..] = printed.rows() else { return None };
    let is_varied = first.iter().any(|value| *value != first[0]);
    (is_varied && !others.is_empty() && others.iter().all(|row| row == first))
        .then(|| phrase!("Every row is the same.", "모든 행이 똑같습니다."))
}

/// One value in every cell, or every number off by the same amount.
fn same_everywhere(board: &Board) -> Option<Phrase> {
    let [first, _, _, ..] = &board.squares[..] else { return None };
    if board.squares.iter().all(|square| square.printed == first.printed) {
        let value = spelled(&first.printed);
        return Some(phrase!("Every cell holds {value}.", "모든 칸이 {value}입니다."));
    }
    let excess = |one: &Square| one.printed.number()?.checked_sub(one.right.number()?);
    let (by, size) = excess(first).map(|by| (by, by.unsigned_abs()))?;
    board.squares.iter().all(|square| excess(square) == Some(by)).then(|| match by > 0 {
        true => phrase!(
            "The path is right, and every number is {size} too large.",
            "경로는 맞는데 모든 수가 {size}만큼 큽니다."
        ),
        false => phrase!(
            "The path is right, and every number is {size} too small.",
            "경로는 맞는데 모든 수가 {size}만큼 작습니다."
        ),
    })
}

/// Every cell is right, but for those that hold the numbers which would come after the last.
fn past_the_end(board: &Board) -> Option<Phrase> {
    let numbers = |value: fn(&Square) -> &Value| {
        board.squares.iter().filter_map(move |one| value(one).number())
    };
    let last = numbers(|one| &one.right).max().filter(|_| board.ranks().is_some())?;
    let wrong = Vec::from_iter(board.squares.iter().filter(|square| !square.is_right()));
    let extra = last + 1..=last + wrong.len() as i128;
    let are_extra =
        extra.clone().all(|number| wrong.iter().any(|one| one.printed.number() == Some(number)));
    let first = wrong.iter().find(|one| one.printed.number() == Some(last + 1))?;
    let (next, cell, under) = (last + 1, board.shown(first), spelled(&first.right));
    let is_last_seen = numbers(|one| &one.printed).any(|number| number == last);
    (are_extra && is_last_seen && board.numbered.is_grid() && 2 * wrong.len() < board.squares.len())
        .then(|| {
            phrase!(
                "It does not stop at the last number, {last}: {next} is in {cell}, in place of \
             {under}.",
                "마지막 수 {last}에서 멈추지 않습니다. {under}[이] 있어야 할 {cell}에 {next}[이] \
             있습니다."
            )
        })
}

fn along_path(board: &Board) -> Option<Finding> {
    let (squares, has_ranks) = (&board.squares, board.ranks().is_some());
    // Where a program overwrites what it got right, every step may seem to fit.
    let first_wrong = squares.iter().position(|square| !square.is_right())?;
    let nth = Some(board.right_steps()).filter(|&nth| nth < squares.len()).unwrap_or(first_wrong);
    let (square, path) = (&squares[nth], Vec::from_iter(squares.iter().map(|one| one.cell)));
    let (due, belongs) = (spelled(&square.right), board.shown(square));
    let holders =
        Vec::from_iter((0..squares.len()).filter(|&at| squares[at].printed == square.right));
    let found = holders
        .first()
        .copied()
        .filter(|_| has_ranks && holders.len() == 1 && !square.right.is_blank());
    let what = match found {
        Some(at) => {
            let place = board.shown(&squares[at]);
            let placed = match Some(spelled(&squares[at].right)).filter(|_| at < nth) {
                Some(under) => phrase!(
                    "{due} belongs in {belongs}, and is in {place}, on top of {under}.",
                    "{due}[은] {belongs}에 와야 하는데, {place}에 들어가 그 칸의 {under}[을] \
                     덮어썼습니다."
                ),
                None => phrase!(
                    "{due} belongs in {belongs}, and is in {place}.",
                    "{due}[은] {belongs}에 와야 하는데 {place}에 있습니다."
                ),
            };
            told([Some(placed), misstep(&path, nth, path[at]).or_else(|| ring_size(board, nth))])
        }
        None => told([Some(missing(board, &path, nth, has_ranks)), ring_size(board, nth)]),
    };
    let marks = Marks {
        belongs: Some(belongs),
        found: found.map(|at| board.shown(&squares[at])),
        wrong: Vec::new(),
    };
    let finding = Finding::plain(told([right_so_far(board, nth, has_ranks), Some(what)]));
    Some(Finding {
        marks,
        is_telling: nth >= 3 || (squares.len() >= 9 && found.is_some()),
        ..finding
    })
}

fn right_so_far(board: &Board, steps: usize, has_ranks: bool) -> Option<Phrase> {
    let last = &board.squares[steps.checked_sub(1)?];
    let (first, last) = (&board.squares[0].right, &last.right);
    Some(if !has_ranks {
        phrase!(
            "The path is right as far as cell {steps}.",
            "경로의 {steps}번째 칸까지는 맞습니다."
        )
    } else if board.numbered.spiral.index_of(board.squares[0].cell) != Some(0) {
        phrase!("Right from {first} down to {last}.", "{first}부터 거꾸로 {last}까지는 맞습니다.")
    } else {
        phrase!("Right up to {last}.", "{last}까지는 맞습니다.")
    })
}

/// For a value that is not in exactly one cell.
fn missing(board: &Board, path: &[Cell], nth: usize, has_ranks: bool) -> Phrase {
    let (square, rest) = (&board.squares[nth], &board.squares[nth..]);
    let (due, value, belongs) =
        (spelled(&square.right), spelled(&square.printed), board.shown(square));
    let is_absent = !board.squares.iter().any(|one| one.printed == square.right);
    let is_rest_blank = rest.iter().all(|one| one.printed == square.printed);
    if nth > 0 && square.printed.is_blank() && is_rest_blank && (is_absent || !has_ranks) {
        let is_at_first_corner = (2..=nth).find(|&at| turns_before(path, at)) == Some(nth);
        let corner = board.shown(&board.squares[nth - 1]);
        return match is_at_first_corner && rest.len() > 1 {
            true => phrase!(
                "It never gets round the first corner, {corner}: the other cells still hold \
                 {value}.",
                "첫 번째 꼭짓점 {corner}에서 꺾지 못하고 끊깁니다. 나머지 칸은 {value} \
                 그대로입니다."
            ),
            false if is_at_edge(path, nth) => phrase!(
                "It gets no further in the grid than the corner {corner}: {due} belongs in \
                 {belongs}, and from there on the path still holds {value}.",
                "격자 안에서는 꼭짓점 {corner}까지만 갑니다. {due}[이] 와야 할 {belongs}부터는 \
                 {value} \
                 그대로입니다."
            ),
            false => phrase!(
                "There it stops short: {due} belongs in {belongs}, and from there on the path \
                 still holds {value}.",
                "거기서 끊깁니다. {due}[이] 와야 할 {belongs}부터는 {value} 그대로입니다."
            ),
        };
    }
    if !has_ranks || !is_absent {
        return holds(board, square);
    }
    let corner = turns_before(path, nth).then(|| {
        phrase!("That is the first step after a corner.", "꼭짓점에서 꺾은 바로 다음 칸입니다.")
    });
    let absent = phrase!(
        "{due} is nowhere in the output. It belongs in {belongs}, which holds {value}.",
        "{due}[이] 출력 어디에도 없습니다. {belongs}에 와야 하는데 그 칸에는 {value}[이] 있습니다."
    );
    told([Some(absent), corner])
}

/// Whether a walker that failed to turn before `path[nth]` would leave the grid, unseen.
fn is_at_edge(path: &[Cell], nth: usize) -> bool {
    let [.., before, last] = path[..nth] else { return false };
    !path.contains(&Cell::new(2 * last.row - before.row, 2 * last.col - before.col))
}

pub fn holds(board: &Board, square: &Square) -> Phrase {
    let (cell, due, value) =
        (board.shown(square), spelled(&square.right), spelled(&square.printed));
    phrase!(
        "{cell} should hold {due}, and holds {value}.",
        "{cell}에는 {due}[이] 와야 하는데 {value}[이] 있습니다."
    )
}

/// Compares the room that the numbers of a later ring take with the room that they should.
fn ring_size(board: &Board, nth: usize) -> Option<Phrase> {
    let ring_of = |square: &Square| board.numbered.spiral.ring_of(square.cell);
    let (ring, ranks) = (ring_of(&board.squares[nth]), board.ranks()?);
    let is_of_ring =
        |value| ranks.get(value).is_some_and(|&at| ring_of(&board.squares[at]) == ring);
    let size = |cells: Vec<Cell>| {
        let span = |line: fn(&Cell) -> i64| {
            Some(cells.iter().map(line).max()? - cells.iter().map(line).min()? + 1)
        };
        Some((format!("{}×{}", span(|cell| cell.row)?, span(|cell| cell.col)?), cells.len()))
    };
    let cells = |value: fn(&Square) -> &Value| {
        board.squares.iter().filter(|one| is_of_ring(value(one))).map(|one| one.cell).collect()
    };
    let ((due, count), (found, seen)) =
        (size(cells(|one| &one.right))?, size(cells(|one| &one.printed))?);
    (ring != ring_of(&board.squares[0]) && due != found && seen == count).then(|| {
        phrase!(
            "That ring is the wrong size: its numbers take up {found} cells, and should take \
             {due}.",
            "이 테두리는 크기가 틀렸습니다. 수가 {due}칸 범위에 놓여야 하는데 {found}칸 범위에 \
             놓여 있습니다."
        )
    })
}

/// Safe to show, whatever the program printed.
pub fn spelled(value: &Value) -> String {
    match value {
        Value::Number(number) => number.to_string(),
        Value::Word(word) => quoted(word),
    }
}
