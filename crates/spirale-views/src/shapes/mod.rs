//! What lessons, pictures and problems must know of each shape. One shape a file.
//!
//! Nothing outside this folder tells one shape from another, or assumes how its rings grow. A
//! shape of the library that has no file here is refused wherever its facts are needed.

mod diamond;
mod diamond_grid;
mod endless;
mod facts;
mod grid;
mod hex;
mod laps;
mod polygon;
mod shells;
mod tabled;
mod triangle;

use spirale::{AnySpiral, Layout, Spiral, Turn};
use spirale_text::error::Result;
use spirale_text::lang::Phrase;
use spirale_text::{phrase, refusals};

pub use facts::{Facts, Formulas, Origin, Outline};
pub use laps::{Laps, Stretch};

refusals! {
    pub enum ShapeError {
        NoLesson { spiral: Phrase } =>
            cause("there is no lesson for {spiral}", "{spiral}에는 풀이가 없습니다"),
            fix("the square, diamond, hex and corner spirals have lessons, and so has every grid",
                "풀이는 square, diamond, hex, corner 소용돌이와 모든 격자에 있습니다");
        NoMethod { shape: &'static str } =>
            cause("this method does not work on the {shape} shape",
                  "{shape} 모양에는 이 방법을 쓸 수 없습니다"),
            fix("choose another ⟦shape⟧", "⟦shape⟧[으로] 다른 모양을 고르세요");
    }
}

pub fn of(spiral: AnySpiral) -> Result<Box<dyn Facts>> {
    match tabled::Tabled::of(spiral) {
        Some(facts) => Ok(Box::new(facts)),
        None => Ok(with_formulas(spiral)?),
    }
}

/// Refuses a shape whose cells cannot be worked out in a lesson.
pub fn with_formulas(spiral: AnySpiral) -> Result<Box<dyn Formulas>> {
    Ok(match (spiral, spiral.layout()) {
        (AnySpiral::Endless(spiral), Layout::Endless { centre, .. }) => {
            Box::new(endless::Endless { spiral, centre })
        }
        (AnySpiral::Diamond(_), Layout::Endless { centre, .. }) => {
            Box::new(diamond::Diamond { centre })
        }
        (AnySpiral::Hex(spiral), Layout::Endless { centre, first, .. }) => {
            Box::new(hex::Hex { spiral, centre, first })
        }
        (AnySpiral::Grid(spiral), Layout::Grid { rows, cols, .. }) => {
            Box::new(grid::Grid { spiral, rows, cols })
        }
        (AnySpiral::Triangle(spiral), Layout::Grid { rows, .. }) => {
            Box::new(triangle::Triangle { spiral, size: rows })
        }
        (AnySpiral::DiamondGrid(_), Layout::Grid { rows, .. }) => {
            Box::new(diamond_grid::DiamondGrid { size: rows })
        }
        (AnySpiral::Shells(_), Layout::Endless { centre, .. }) => {
            Box::new(shells::Shells { corner: centre, size: None })
        }
        (AnySpiral::Shells(_), Layout::Grid { rows, .. }) => {
            let corner = spiral.ring(0).next().unwrap_or_default();
            Box::new(shells::Shells { corner, size: Some(rows) })
        }
        _ => return Err(ShapeError::NoLesson { spiral: bare_name(spiral) }.into()),
    })
}

/// For a message.
pub fn name(spiral: AnySpiral) -> Phrase {
    with_formulas(spiral).map_or_else(|_| bare_name(spiral), |facts| facts.name())
}

fn bare_name(spiral: AnySpiral) -> Phrase {
    let shape = spiral.shape();
    let unknown = || phrase!("the {shape} spiral", "{shape} 소용돌이");
    tabled::Tabled::of(spiral).map_or_else(unknown, |facts| facts.name())
}

/// How a shape turns if nothing is chosen. The corner shape then fills rows and columns from 0 up.
pub fn usual_turn(shape: Option<&str>, is_grid: bool) -> Turn {
    if is_grid || shape == Some("corner") { Turn::Clockwise } else { Turn::Anticlockwise }
}

/// The runs of a grid, or a refusal if they are not laps that shrink evenly.
pub fn laps(spiral: AnySpiral) -> Result<Laps> {
    of(spiral)?.laps().ok_or_else(|| ShapeError::NoMethod { shape: spiral.shape() }.into())
}

#[cfg(test)]
mod tests {
    use spirale::{AnySpiral, Cell, Spiral};

    use crate::expr::int;
    use crate::spiral::{Choice, Numbered, Placement};

    fn every_shape() -> impl Iterator<Item = Numbered> {
        let placements = [
            Placement::Endless { centre: Cell::new(2, -3) },
            Placement::Grid { rows: 11, cols: 11 },
            Placement::Grid { rows: 8, cols: 13 },
        ];
        AnySpiral::shapes().flat_map(move |shape| {
            let choice = Choice { shape: Some(shape), ..Choice::default() };
            placements.into_iter().filter_map(move |placement| choice.place(placement).ok())
        })
    }

    #[test]
    fn every_shape_of_the_library_has_facts_that_agree_with_it() {
        for numbered in every_shape() {
            let (spiral, facts) = (numbered.spiral, super::of(numbered.spiral).unwrap());
            for (index, cell) in (0..).zip(spiral.cells().take(200)) {
                let ring = spiral.ring_of(cell).unwrap();
                let (rank, through) = match numbered.is_inward() {
                    true => (numbered.cell_count() - index, spiral.rings(ring..)),
                    false => (index + 1, spiral.rings(..=ring)),
                };
                assert!(facts.array_cells(ring).narrow::<u128>() >= through.remaining());
                let Ok(facts) = super::with_formulas(spiral) else { continue };
                assert_eq!(facts.ring_of(cell, 0).narrow::<u64>(), ring, "{spiral:?} {cell}");
                assert_eq!(facts.ring_of_rank(int(rank)).narrow::<u64>(), ring, "{spiral:?}");
                for cells in facts.cells_through(ring) {
                    assert_eq!(cells.narrow::<u128>(), through.remaining(), "{spiral:?}");
                }
            }
        }
    }
}
