//! Ties the steps of `at`, `find` and `grid` to the parts of the code that carry them out.

use spirale::Spiral;
use spirale_views::spiral::Numbered;

use super::orientation::sides;
use super::recipe::Recipe;
use crate::explain::{Cue, Fact, Lesson, Subject};

/// A [`Cue`] for a part, with `name = value` for each of its variables.
#[macro_export]
macro_rules! cue {
    ($part:expr $(, $name:tt = $value:expr)* $(,)?) => {
        $crate::explain::Cue {
            part: $part,
            values: vec![$((stringify!($name), $value.to_string())),*],
        }
    };
}

pub fn attach(lesson: &mut Lesson, recipe: Recipe) {
    let numbered = lesson.numbered;
    let mut count = Count { numbered, ring: 0, left: 0, corner: String::new() };
    for step in &mut lesson.steps {
        step.cue = match (recipe, &lesson.question) {
            (Recipe::AtEndless | Recipe::AtGrid, &Subject::At { cell }) => {
                count.at(&step.fact, cell)
            }
            (Recipe::FindEndless, _) => count.find_endless(&step.fact),
            (Recipe::FindGrid, _) => count.find_grid(&step.fact),
            _ => filling(&step.fact, recipe, numbered),
        };
    }
}

fn filling(fact: &Fact, recipe: Recipe, numbered: Numbered) -> Option<Cue> {
    // An array counts from 0, whatever the lesson does.
    let indices = |cell: &[i64; 2]| cell.map(|line| line - numbered.base);
    let writing = if recipe == Recipe::FillWalls { "write" } else { "run" };
    Some(match fact {
        Fact::ShrinkingRuns { .. } if recipe == Recipe::FillRuns => cue!("turn"),
        Fact::ShrinkingRuns { .. } | Fact::Elided { .. } => cue!(writing),
        Fact::CountDown { .. } => cue!("start"),
        Fact::Walls { .. } => cue!("turn"),
        Fact::MoveFirst { cell } | Fact::TurnRule { cell, .. } => {
            let [row, col] = indices(cell);
            cue!("start", row = row, col = col)
        }
        Fact::GrowingRuns { cell, number, .. } => {
            let [row, col] = indices(cell);
            cue!("start", row = row, col = col, number = number)
        }
        Fact::Run { nth, length, last, end, .. } => {
            let ([row, col], ways) =
                (indices(end), if recipe == Recipe::FillTriangle { 3 } else { 4 });
            let way = (nth - 1) % ways;
            match recipe {
                Recipe::FillOutward => cue!(writing, row = row, col = col, number = last),
                Recipe::FillWalls => cue!(writing, way = way, row = row, col = col, number = last),
                _ => cue!(writing, way = way, length = length, row = row, col = col, number = last),
            }
        }
        Fact::ExtraRun { length } if recipe == Recipe::FillGrowing => {
            cue!("length", length = length)
        }
        Fact::ExtraRun { .. } => cue!("plan"),
        Fact::Filled { number, cell } | Fact::LastCell { number, cell } => {
            let ([row, col], has_moved) = (indices(cell), numbered.cell_count() > 1);
            let is_before_loop = matches!(fact, Fact::LastCell { .. }) && !has_moved;
            cue!(
                if is_before_loop { "start" } else { writing },
                row = row,
                col = col,
                number = number
            )
        }
        _ => return None,
    })
}

/// What the code knows, as the count goes round a ring.
struct Count {
    numbered: Numbered,
    ring: u64,
    /// The steps from the latest corner to the number that is sought.
    left: u128,
    /// The number at that corner.
    corner: String,
}

impl Count {
    fn side(&self, [rows, cols]: [i64; 2]) -> Option<&'static str> {
        sides(self.numbered).iter().find(|side| side.step == (rows, cols)).map(|side| side.part)
    }

    fn ring_size(&self) -> Option<[u64; 2]> {
        let bounds = self.numbered.spiral.bounds()?;
        Some([bounds.rows(), bounds.cols()].map(|side| side - 2 * self.ring))
    }

    fn at(&mut self, fact: &Fact, [row, col]: [i64; 2]) -> Option<Cue> {
        Some(match fact {
            Fact::Ring { ring, .. } => {
                self.ring = *ring;
                cue!("ring", row = row, col = col, k = ring)
            }
            Fact::Largest { number, .. } | Fact::Smallest { number, .. } => {
                self.corner = number.to_string();
                match self.ring_size() {
                    Some([height, width]) => {
                        cue!("corner", height = height, width = width, number = number)
                    }
                    None => cue!("corner", k = self.ring, side = 2 * self.ring, number = number),
                }
            }
            Fact::Pass { direction, number, .. } => {
                self.corner = number.to_string();
                cue!(self.side(*direction)?, k = self.ring, number = number)
            }
            Fact::NumberFound { direction, number, .. } => {
                let (part, k, corner) = (self.side(*direction)?, self.ring, &self.corner);
                cue!(part, row = row, col = col, k = k, number = corner, return = number)
            }
            Fact::AtCorner { number, .. } => cue!("side1", number = number, return = number),
            _ => return None,
        })
    }

    fn find_endless(&mut self, fact: &Fact) -> Option<Cue> {
        let side = 2 * self.ring;
        Some(match fact {
            Fact::Rank { .. } => cue!("ring"),
            Fact::RingByRoot { ring, .. } => {
                self.ring = *ring;
                cue!("ring", k = ring)
            }
            Fact::Largest { .. } if self.ring == 0 => cue!("ring", k = 0),
            Fact::Largest { number, .. } => cue!("corner", side = side, largest = number),
            Fact::Distance { steps } => {
                self.left = steps.narrow();
                cue!("corner", back = steps)
            }
            Fact::Divide { sides, .. } => {
                cue!("divide", side = side, passed = sides, steps = self.left % u128::from(side))
            }
            Fact::CellFound { steps, cell, .. } => {
                cue!("cell", k = self.ring, steps = steps, return = pair(*cell))
            }
            Fact::AtCorner { cell, .. } => {
                cue!(if self.ring == 0 { "ring" } else { "cell" }, return = pair(*cell))
            }
            _ => return None,
        })
    }

    fn find_grid(&mut self, fact: &Fact) -> Option<Cue> {
        Some(match fact {
            Fact::Rank { rank } => cue!("rank", rank = rank),
            Fact::RingByRoot { ring, .. } => {
                self.ring = *ring;
                cue!("ring", k = ring)
            }
            Fact::Largest { .. } | Fact::Smallest { .. } => {
                let [height, width] = self.ring_size()?;
                cue!("corner", height = height, width = width)
            }
            Fact::Distance { steps } => {
                self.left = steps.narrow();
                cue!("corner", steps = steps)
            }
            Fact::Pass { direction, steps, .. } => {
                self.left -= u128::from(*steps);
                cue!(self.side(*direction)?, steps = self.left)
            }
            Fact::CellFound { direction, steps, cell, .. } => {
                cue!(self.side(*direction)?, steps = steps, return = pair(*cell))
            }
            Fact::AtCorner { cell, .. } => cue!("side1", steps = 0, return = pair(*cell)),
            _ => return None,
        })
    }
}

pub fn pair([a, b]: [i64; 2]) -> String {
    format!("({a}, {b})")
}
