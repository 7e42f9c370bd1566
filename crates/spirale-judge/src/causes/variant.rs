//! Causes that give a whole, valid spiral, but another one.
//!
//! Each misreading is carried out on the right answer, and what it gives is compared with what the
//! program printed.

use spirale::Winding;
use spirale_problems::content::{Content, Rows, Value};
use spirale_problems::mistake::Mistake;
use spirale_problems::{Part, Problem};
use spirale_text::error::Result;

use super::cause::Cause;
use super::evidence::Evidence;
use crate::host::Host;
use crate::trial::Trial;

/// A mistake in the spiral's very shape shows on a small input.
const MOST_CELLS: u128 = 20_000;
/// A misreading that shows on only one input may be chance.
const LEAST_SHOWINGS: usize = 2;

/// One way to go wrong: the problem is misread, or its answer is printed in another order.
struct Misreading {
    mistakes: Vec<Mistake>,
    reprint: Option<Reprint>,
}

#[derive(Clone, Copy, PartialEq)]
enum Reprint {
    Transposed,
    EachRowReversed,
    UpsideDown,
    OneLess,
}

#[derive(PartialEq)]
enum Fit {
    Matches,
    Differs,
    /// With this misreading, the input has no answer.
    Silent,
}

/// Which parts of an answer are compared.
#[derive(Clone, Copy, PartialEq)]
enum Compared {
    /// If the cells are wrong, whatever position follows them is beside the point.
    Cells,
    Everything,
}

pub async fn other_spiral(evidence: &mut Evidence<'_, impl Host>) -> Result<Vec<Cause>> {
    let (problem, failure) = (evidence.problem, evidence.failure);
    if problem.cells(&failure.case) > MOST_CELLS {
        return Ok(Vec::new());
    }
    let compared = if Compared::Cells.is_wrong(problem, failure) {
        Compared::Cells
    } else {
        Compared::Everything
    };
    let mut misreadings = misreadings(compared);
    misreadings.retain(|misreading| misreading.fit(problem, failure, compared) == Fit::Matches);
    if misreadings.is_empty() {
        return Ok(Vec::new());
    }
    let samples = evidence.samples().await?;
    misreadings.retain(|misreading| misreading.is_proven(problem, &samples, compared));

    let is_transposed =
        misreadings.iter().any(|misreading| misreading.reprint == Some(Reprint::Transposed));
    let mut causes = Vec::from_iter(is_transposed.then_some(Cause::Transposed));
    let Some(simplest) = misreadings.first() else { return Ok(causes) };
    match simplest.reprint {
        None => causes.extend(name(problem, &simplest.mistakes, is_transposed, compared)),
        Some(Reprint::EachRowReversed | Reprint::UpsideDown) => causes.push(Cause::Mirrored),
        Some(Reprint::OneLess) if problem.spiral.choice.start == Some(1) => {
            causes.push(Cause::NumbersFromZero)
        }
        Some(Reprint::OneLess | Reprint::Transposed) => {}
    }
    Ok(causes)
}

/// Simplest first. More than two mistakes at once would explain almost anything.
fn misreadings(compared: Compared) -> Vec<Misreading> {
    use Mistake::*;
    let plain = [SwappedOutput, SwappedInput, PositionsFromZero, OtherStart, OtherWinding];
    let orientations = (0..4)
        .flat_map(|quarters| [false, true].map(|other_turn| Reoriented { quarters, other_turn }));
    let all: Vec<Mistake> = plain.into_iter().chain(orientations.skip(1)).collect();
    let singles = all.iter().map(|&only| vec![only]);
    let pairs = all
        .iter()
        .enumerate()
        .flat_map(|(nth, &second)| plain.iter().take(nth).map(move |&first| vec![first, second]));
    let mut misreadings: Vec<Misreading> =
        singles.chain(pairs).map(|mistakes| Misreading { mistakes, reprint: None }).collect();
    if compared == Compared::Cells {
        let reprinted = |reprint| Misreading { mistakes: Vec::new(), reprint: Some(reprint) };
        misreadings.push(reprinted(Reprint::Transposed));
        misreadings
            .push(Misreading { mistakes: vec![SwappedInput], ..reprinted(Reprint::Transposed) });
        misreadings.extend(
            [Reprint::UpsideDown, Reprint::EachRowReversed, Reprint::OneLess].map(reprinted),
        );
    }
    misreadings
}

fn name(
    problem: &Problem,
    mistakes: &[Mistake],
    is_transposed: bool,
    compared: Compared,
) -> Vec<Cause> {
    let choice = problem.spiral.choice;
    let causes = |mistake: &Mistake| match *mistake {
        Mistake::SwappedOutput => vec![Cause::SwappedOutput],
        Mistake::SwappedInput => vec![Cause::SwappedInput],
        Mistake::PositionsFromZero => vec![Cause::PositionsFromZero],
        Mistake::OtherStart if choice.start == Some(0) => vec![Cause::NumbersFromOne],
        Mistake::OtherStart => vec![Cause::NumbersFromZero],
        Mistake::OtherWinding if choice.winding == Some(Winding::Outward) => {
            vec![Cause::InwardForOutward]
        }
        Mistake::OtherWinding => vec![Cause::OutwardForInward],
        Mistake::Reoriented { other_turn: false, .. } => vec![Cause::Rotated],
        // A path read backwards turns the other way, and that is no second mistake.
        Mistake::Reoriented { quarters: 0, .. } if mistakes.contains(&Mistake::OtherWinding) => {
            vec![]
        }
        Mistake::Reoriented { quarters: 0, .. }
            if compared == Compared::Cells && !is_transposed =>
        {
            vec![Cause::WrongTurn, Cause::Mirrored]
        }
        Mistake::Reoriented { quarters: 0, .. } => vec![Cause::WrongTurn],
        Mistake::Reoriented { .. } if !is_transposed => vec![Cause::Mirrored],
        Mistake::Reoriented { .. } | Mistake::PaddedTo(_) => vec![],
    };
    mistakes.iter().rev().flat_map(causes).collect()
}

impl Compared {
    fn agree(self, due: &[Content], printed: &[Content]) -> bool {
        let mut pairs = due.iter().zip(printed);
        pairs.all(|(due, printed)| due == printed || (self == Self::Cells && !due.is_of_cells()))
    }

    fn is_wrong(self, problem: &Problem, trial: &Trial) -> bool {
        let parsed = trial.parsed(problem);
        !self.agree(&parsed.right, &parsed.printed.parts)
    }
}

impl Misreading {
    fn is_proven(&self, problem: &Problem, samples: &[&Trial], compared: Compared) -> bool {
        let mut showings = 0;
        for trial in samples {
            match self.fit(problem, trial, compared) {
                Fit::Differs => return false,
                // A misreading that changes nothing fits any output that is wrong in another way.
                Fit::Matches if compared.is_wrong(problem, trial) => showings += 1,
                Fit::Matches | Fit::Silent => {}
            }
        }
        showings >= LEAST_SHOWINGS
    }

    fn fit(&self, problem: &Problem, trial: &Trial, compared: Compared) -> Fit {
        let Ok(answer) = problem.answer_with(&trial.case, &self.mistakes) else {
            return Fit::Silent;
        };
        let content = |part: &Part| match self.reprint {
            Some(Reprint::OneLess) if !part.is_of_numbers() => part.content(),
            Some(reprint) => reprint.apply(part.content()),
            None => part.content(),
        };
        let due: Vec<Content> = answer.parts.iter().map(content).collect();
        let printed = &trial.parsed(problem).printed;
        let is_whole = compared == Compared::Cells || !printed.has_extra;
        if trial.run.succeeded() && is_whole && compared.agree(&due, &printed.parts) {
            Fit::Matches
        } else {
            Fit::Differs
        }
    }
}

impl Reprint {
    /// Only a grid has rows to mirror or to transpose.
    fn apply(self, content: Content) -> Content {
        let one_less = |row: Vec<Value>| -> Vec<Value> {
            let lower =
                |value: Value| value.number().map_or(value, |number| Value::Number(number - 1));
            row.into_iter().map(lower).collect()
        };
        let reversed = |row: Vec<Value>| row.into_iter().rev().collect();
        match (self, content) {
            (Self::Transposed, Content::Grid(rows)) => Content::Grid(transposed(&rows)),
            (Self::UpsideDown, Content::Grid(rows)) => {
                Content::Grid(rows.into_iter().rev().collect())
            }
            (Self::EachRowReversed, Content::Grid(rows)) => {
                Content::Grid(rows.into_iter().map(reversed).collect())
            }
            (Self::OneLess, Content::Grid(rows)) => {
                Content::Grid(rows.into_iter().map(one_less).collect())
            }
            (Self::OneLess, Content::Sequence(values)) => Content::Sequence(one_less(values)),
            (_, other) => other,
        }
    }
}

fn transposed(rows: &Rows) -> Rows {
    let column = |col: usize| rows.iter().filter_map(|row| row.get(col).cloned()).collect();
    (0..rows.iter().map(Vec::len).max().unwrap_or(0)).map(column).collect()
}
