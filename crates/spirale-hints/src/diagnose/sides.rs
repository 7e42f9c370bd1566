//! By how much a formula is off, on each side of the rings.

use spirale::{Cell, Spiral};
use spirale_problems::content::Value;
use spirale_text::lang::{Phrase, Text};
use spirale_text::{phrase, say};
use spirale_views::spiral::Numbered;

/// With fewer cells, one error fits too many patterns.
const FEWEST_SAMPLES: usize = 20;
const BOTTOM: Text = Text("The bottom side", "아래쪽 변");
const LEFT: Text = Text("The left side", "왼쪽 변");
const TOP: Text = Text("The top side", "위쪽 변");
const RIGHT: Text = Text("The right side", "오른쪽 변");

pub struct Sample {
    cell: Cell,
    /// `None` for what is no number.
    excess: Option<i128>,
}

impl Sample {
    pub fn new(cell: Cell, right: &Value, printed: &Value) -> Self {
        let numbers = printed.number().zip(right.number());
        Self { cell, excess: numbers.and_then(|(printed, right)| printed.checked_sub(right)) }
    }
}

/// "is right", "is 2 too small" and the like, for errors that are all the same.
pub fn off_by(excess: i128) -> Phrase {
    let size = excess.unsigned_abs();
    match excess.signum() {
        0 => phrase!("is right", "맞습니다"),
        1 => phrase!("is {size} too large", "{size}만큼 큽니다"),
        _ => phrase!("is {size} too small", "{size}만큼 작습니다"),
    }
}

/// `None` unless most sides are each off by one amount, which a path that strays never gives.
pub fn by_side(numbered: Numbered, samples: &[Sample]) -> Option<Phrase> {
    let on = |side: Option<Text>| {
        samples.iter().filter(move |sample| side_of(numbered, sample.cell) == side)
    };
    let mut sentences = Vec::new();
    let (mut amounts, mut uneven) = (Vec::new(), 0);
    for side in [BOTTOM, LEFT, TOP, RIGHT] {
        let excesses: Vec<i128> = on(Some(side)).map(|one| one.excess).collect::<Option<_>>()?;
        let first = *excesses.first()?;
        let verdict = if excesses.iter().all(|&excess| excess == first) {
            amounts.push(first);
            off_by(first)
        } else {
            uneven += 1;
            phrase!("is off by different amounts", "칸마다 오차가 다릅니다")
        };
        sentences.push(Phrase::new(|lang| {
            let (side, verdict) = (side.get(lang), verdict.get(lang));
            say!(lang, "{side} {verdict}.", "{side}[은] {verdict}.")
        }));
    }
    if samples.len() < FEWEST_SAMPLES || uneven > 2 {
        return None;
    }
    if uneven == 0 && amounts.iter().all(|&amount| amount == 0) {
        let wrong = on(None).filter(|sample| sample.excess != Some(0));
        let cells = Vec::from_iter(wrong.map(|sample| numbered.shown(sample.cell).to_string()));
        let cells = Some(cells.join(", ")).filter(|cells| !cells.is_empty())?;
        return Some(phrase!(
            "It is right along every side, and wrong only at the centre or at the ends of sides: \
             (row, column) = {cells}.",
            "변의 중간에 있는 칸은 모두 맞고, 한가운데나 변의 끝에서만 틀립니다: (행, 열) = \
             {cells}."
        ));
    }
    Some(Phrase::joined(&sentences, " "))
}

/// `None` at a ring's corner, and where the path starts, ends or turns, or runs aslant.
fn side_of(numbered: Numbered, cell: Cell) -> Option<Text> {
    let spiral = numbered.spiral;
    let index = spiral.index_of(cell)?;
    let (before, after) = (spiral.cell_at(index.checked_sub(1)?)?, spiral.cell_at(index + 1)?);
    let centre =
        spiral.cell_at(if numbered.is_inward() { numbered.cell_count() - 1 } else { 0 })?;
    if cell.row.abs_diff(centre.row) == cell.col.abs_diff(centre.col) {
        None
    } else if before.row == cell.row && after.row == cell.row {
        Some(if cell.row < centre.row { TOP } else { BOTTOM })
    } else if before.col == cell.col && after.col == cell.col {
        Some(if cell.col < centre.col { LEFT } else { RIGHT })
    } else {
        None
    }
}
