//! For a table whose rings are turned: how far each ring of the output has moved.

use std::collections::HashMap;

use spirale::Cell;
use spirale_problems::Part;
use spirale_problems::computed::rings_of;
use spirale_problems::content::Value;
use spirale_text::lang::Phrase;
use spirale_text::phrase;

use super::board::Board;
use super::finding::{Finding, told};
use super::grid::holds;

/// `by` is how many cells each ring should move.
pub fn finding(part: &Part, board: &Board, by: i128) -> Option<Finding> {
    let first_wrong = board.squares.iter().find(|square| !square.is_right())?;
    let printed: HashMap<Cell, &Value> =
        board.squares.iter().map(|one| (one.cell, &one.printed)).collect();
    let mut rings = rings_of(part.numbered.spiral, part.input_values()).enumerate();
    let (outside, ring) =
        rings.find(|(_, ring)| ring.iter().any(|one| one.0 == first_wrong.cell))?;
    let len = ring.len();
    let is_moved_by = |shift: &usize| {
        (0..len).all(|nth| printed[&ring[nth].0].number() == Some(ring[(nth + shift) % len].1))
    };
    let pattern = match Vec::from_iter((0..len).filter(is_moved_by))[..] {
        [found] => Some(movement(found, by.rem_euclid(len as i128) as usize, len)),
        _ => None,
    };
    let (nth, is_telling) = (outside + 1, pattern.is_some() || len > 4);
    let lead = match outside {
        0 => phrase!("The outer ring is wrong.", "가장 바깥 테두리가 틀렸습니다."),
        _ => phrase!(
            "Ring {nth} from the outside is the first that is wrong.",
            "바깥에서 {nth}번째 테두리부터 틀립니다."
        ),
    };
    let message = told([Some(lead), pattern.or_else(|| Some(holds(board, first_wrong)))]);
    let mut finding = Finding { is_telling, ..Finding::plain(message) };
    finding.marks.wrong = board.wrong_cells();
    Some(finding)
}

fn movement(found: usize, due: usize, len: usize) -> Phrase {
    match found {
        0 => phrase!(
            "It is as it was in the input, and should have moved {due} of its {len} cells on.",
            "{len}칸짜리 테두리가 {due}칸 돌아가 있어야 하는데 입력 그대로입니다."
        ),
        _ if found + due == len => phrase!(
            "It stands as if it had moved {due} of its {len} cells the other way.",
            "{len}칸짜리 테두리를 반대 방향으로 {due}칸 돌린 모양입니다."
        ),
        _ => phrase!(
            "It stands {found} of its {len} cells on from the input, and should stand {due} on.",
            "{len}칸짜리 테두리가 {due}칸 돌아가 있어야 하는데 {found}칸 돌아가 있습니다."
        ),
    }
}
