//! What differs between orientations. A method's code and words name each piece as `$name`.

use std::collections::HashMap;
use std::fmt::Display;

use spirale::{AnySpiral, Spiral};
use spirale_text::lang::{Phrase, Text};
use spirale_views::spiral::Numbered;

use super::orientation::{Offset, ROOMY, Side, ways};
use crate::steps::direction_name;

#[derive(Default)]
pub struct Placeholders(HashMap<String, Phrase>);

impl Placeholders {
    pub fn code(&mut self, name: impl Into<String>, code: impl Display) {
        self.words(name, Phrase::of(code.to_string()));
    }

    pub fn words(&mut self, name: impl Into<String>, words: Phrase) {
        self.0.insert(name.into(), words);
    }

    /// A `$` with no known name after it stays, as in JavaScript's `${…}`.
    pub fn fill(&self, template: &str, spell: impl Fn(&Phrase) -> String) -> String {
        let mut pieces = template.split('$');
        let mut filled = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let rest = piece.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
            match self.0.get(&piece[..piece.len() - rest.len()]) {
                Some(value) => filled.extend([&spell(value), rest]),
                None => filled.extend(["$", piece]),
            }
        }
        filled
    }

    /// `row_steps`, `col_steps` and `ways`: the first `count` directions of a path.
    pub fn of_directions(spiral: AnySpiral, count: usize) -> Self {
        let (mut all, ways) = (Self::default(), ways(spiral, count));
        let list = |item: &dyn Fn(Offset) -> String| {
            Vec::from_iter(ways.iter().map(|&way| item(way))).join(", ")
        };
        all.code("row_steps", list(&|way| way.0.to_string()));
        all.code("col_steps", list(&|way| way.1.to_string()));
        let names = Phrase::new(|lang| list(&|way| direction_name(way.into(), lang).into()));
        all.words("ways", names);
        all
    }

    /// `side1` to `side4`, and `corner`, where the first side starts.
    pub fn of_sides(sides: &[Side]) -> Self {
        let mut all = Self::default();
        sides.iter().for_each(|side| all.words(side.part, Phrase::of(side.name())));
        let corner = match sides[0].corner {
            (-1, -1) => Text("top left", "왼쪽 위"),
            (-1, _) => Text("top right", "오른쪽 위"),
            (_, -1) => Text("bottom left", "왼쪽 아래"),
            _ => Text("bottom right", "오른쪽 아래"),
        };
        all.words("corner", Phrase::of(corner));
        all
    }

    /// `start_row` and `start_col`: the place one step before an inward grid's first cell. `sizes`
    /// name its rows and columns.
    pub fn add_start_outside(&mut self, inward: AnySpiral, sizes: [&str; 2]) {
        let (first, way) = (inward.cell_at(0).unwrap_or_default(), ways(inward, 1)[0]);
        let lines = [("start_row", first.row - way.0), ("start_col", first.col - way.1)];
        for ((name, line), size) in lines.into_iter().zip(sizes) {
            let from_far_edge = i128::from(line) - i128::from(ROOMY);
            self.code(name, if line > 1 { plus(size, from_far_edge) } else { line.to_string() });
        }
    }

    /// `first_length` and `second_length`, of an inward grid's runs.
    pub fn add_first_lengths(&mut self, inward: AnySpiral) {
        let (along, across) =
            if ways(inward, 1)[0].0 == 0 { ("cols", "rows") } else { ("rows", "cols") };
        self.code("first_length", along);
        self.code("second_length", plus(across, -1));
    }

    /// The largest number of an endless spiral's ring: `square` in code, and `largest` in words.
    pub fn add_largest(&mut self, numbered: Numbered) {
        let before = numbered.numbering.start() - 1;
        self.code("square", plus("(side + 1) * (side + 1)", before));
        self.code("largest", plus("(2k + 1)²", before));
    }
}

/// `code + amount`, as a person would write it.
pub fn plus(code: &str, amount: i128) -> String {
    match amount {
        0 => code.into(),
        ..0 => format!("{code} - {}", -amount),
        _ => format!("{code} + {amount}"),
    }
}

/// `code`, and `term` added `sign` times.
pub fn with_term(code: &str, sign: i64, term: &str) -> String {
    match sign {
        0 => code.into(),
        ..0 => format!("{code} - {term}"),
        _ => format!("{code} + {term}"),
    }
}

pub fn signed_ring(sign: i64) -> &'static str {
    if sign < 0 { "-k" } else { "k" }
}
