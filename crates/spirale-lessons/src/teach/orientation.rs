//! What in a recipe depends on the orientation. Its sources spell one orientation out, and another
//! is made by replacing those pieces. Every direction here is read from the library.

use spirale::{AnySpiral, Cell, Layout, Spiral, Winding};
use spirale_text::lang::{Phrase, Text};
use spirale_views::spiral::{Choice, Numbered, Placement};

use super::recipe::Recipe;
use crate::explain::direction_name;

type Offset = (i64, i64);

/// Large enough for the first rings to have all their sides.
const ROOMY: u64 = 99;
const SIDES: [&str; 4] = ["side1", "side2", "side3", "side4"];

/// A piece of code, or words for the recipe's texts.
pub struct Slot {
    /// The part whose source has it, after that part's earlier slots. `None` for words alone.
    pub part: Option<&'static str>,
    pub name: String,
    pub text: Phrase,
}

#[derive(Default)]
struct Slots(Vec<Slot>);

/// The orientation that a recipe's sources spell out.
pub fn as_written(recipe: Recipe) -> Option<Numbered> {
    use spirale::Turn::{Anticlockwise, Clockwise};
    let (plain, outward) = (Choice::default(), Some(Winding::Outward));
    let (choice, is_grid) = match recipe {
        Recipe::FillRuns | Recipe::FillWalls | Recipe::AtGrid | Recipe::FindGrid => (plain, true),
        Recipe::FillGrowing | Recipe::FillOutward => (Choice { winding: outward, ..plain }, true),
        Recipe::Tornado => (Choice { winding: outward, turn: Some(Anticlockwise), ..plain }, true),
        Recipe::FillTriangle => (Choice { shape: Some("triangle"), ..plain }, true),
        Recipe::FillDiamond => (Choice { shape: Some("diamond"), ..plain }, true),
        Recipe::VisitOrder => (Choice { turn: Some(Clockwise), ..plain }, false),
        _ => (plain, false),
    };
    choice.place(Placement::new(is_grid.then_some((ROOMY, ROOMY)), None).ok()?).ok()
}

pub fn slots(recipe: Recipe, numbered: Numbered) -> Vec<Slot> {
    let (mut slots, start) = (Slots::default(), numbered.numbering.start());
    let (own, inward) = (roomy(numbered, None), roomy(numbered, Some(Winding::Inward)));
    match recipe {
        Recipe::FillRuns => {
            slots.table(own, 4);
            slots.outside("start", own, ["rows", "cols"]);
            slots.code("start", "number", format!("number = {}", start - 1));
            slots.first_lengths("start", own);
        }
        Recipe::FillWalls => {
            let (first, next) = match numbered.is_inward() {
                true => ((start - 1).to_string(), "number += 1"),
                false => (plus("rows * cols", start), "number -= 1"),
            };
            slots.table(inward, 4);
            slots.code("table", "empty", format!("EMPTY = {}", start - 1));
            slots.outside("start", inward, ["rows", "cols"]);
            slots.code("start", "number", format!("number = {first}"));
            slots.code("write", "next", next.into());
        }
        Recipe::FillOutward => {
            slots.table(inward, 4);
            slots.outside("plan", inward, ["rows", "cols"]);
            slots.first_lengths("plan", inward);
            slots.code("start", "number", format!("number = {start}"));
        }
        Recipe::FillGrowing | Recipe::WindowRuns => {
            slots.table(own, 4);
            slots.code("start", "number", format!("number = {start}"));
        }
        Recipe::FillTriangle => {
            slots.table(own, 3);
            slots.outside("start", own, ["n", "n"]);
            slots.code("start", "number", format!("number = {}", start - 1));
        }
        Recipe::FillDiamond => {
            slots.table(own, 4);
            slots.code("start", "number", format!("number = {}", start - 1));
        }
        Recipe::VisitOrder | Recipe::NeighbourSums | Recipe::Tornado => slots.table(own, 4),
        Recipe::AtEndless => slots.at_endless(numbered),
        Recipe::FindEndless => slots.find_endless(numbered),
        Recipe::AtGrid => slots.at_grid(numbered),
        Recipe::FindGrid => slots.find_grid(numbered),
        _ => {}
    }
    slots.0
}

/// A side of a square ring, in the order in which `at` and `find` count along them.
#[derive(Clone, Copy)]
pub struct Side {
    pub part: &'static str,
    pub step: Offset,
    /// The corner that it leaves: -1 for the top or the left, and 1 for the others.
    corner: Offset,
}

pub fn sides(numbered: Numbered) -> Vec<Side> {
    let steps: Vec<Offset> = match numbered.is_grid() {
        true => ways(roomy(numbered, Some(Winding::Inward)), 4),
        false => {
            let back = numbered.spiral.runs(1).map(|run| (-run.step().0, -run.step().1));
            Vec::from_iter(back).into_iter().rev().collect()
        }
    };
    // A side starts behind both its own step and the next side's.
    let side = |(nth, &step): (usize, &Offset)| {
        let next = steps[(nth + 1) % 4];
        Side { part: SIDES[nth], step, corner: (-step.0 - next.0, -step.1 - next.1) }
    };
    steps.iter().enumerate().map(side).collect()
}

impl Side {
    fn is_level(self) -> bool {
        self.step.0 == 0
    }

    fn name(self) -> Text {
        match (self.is_level(), if self.is_level() { self.corner.0 } else { self.corner.1 }) {
            (true, -1) => Text("top", "윗변"),
            (true, _) => Text("bottom", "아랫변"),
            (false, -1) => Text("left", "왼쪽 변"),
            (false, _) => Text("right", "오른쪽 변"),
        }
    }

    /// The variables of a grid's ring that name its first corner.
    fn edges(self) -> (&'static str, &'static str) {
        let (row, col) = self.corner;
        (if row < 0 { "top" } else { "bottom" }, if col < 0 { "left" } else { "right" })
    }

    fn length(self) -> &'static str {
        if self.is_level() { "width" } else { "height" }
    }
}

/// The same spiral, large enough to show its pattern. An outward grid can be had read backwards.
fn roomy(numbered: Numbered, wanted: Option<Winding>) -> AnySpiral {
    let Layout::Grid { corner, turn, winding, .. } = numbered.spiral.layout() else {
        return numbered.spiral;
    };
    let wanted = wanted.unwrap_or(winding);
    let turn = if wanted == winding { turn } else { turn.opposite() };
    let layout = Layout::Grid { rows: ROOMY, cols: ROOMY, corner, turn, winding: wanted };
    AnySpiral::new(numbered.spiral.shape(), layout).unwrap_or(numbered.spiral)
}

/// The directions of a path's first runs.
fn ways(spiral: AnySpiral, count: usize) -> Vec<Offset> {
    let pairs = spiral.cells().zip(spiral.cells().skip(1)).take(4 * ROOMY as usize);
    let mut ways = Vec::from_iter(pairs.map(|(a, b)| (b.row - a.row, b.col - a.col)));
    ways.dedup();
    ways.truncate(count);
    ways
}

/// `code + amount`, as a person would write it.
fn plus(code: &str, amount: i128) -> String {
    match amount {
        0 => code.into(),
        ..0 => format!("{code} - {}", -amount),
        _ => format!("{code} + {amount}"),
    }
}

/// `code`, and `term` added `sign` times.
fn with_term(code: &str, sign: i64, term: &str) -> String {
    match sign {
        0 => code.into(),
        ..0 => format!("{code} - {term}"),
        _ => format!("{code} + {term}"),
    }
}

fn signed_ring(sign: i64) -> &'static str {
    if sign < 0 { "-k" } else { "k" }
}

fn centre(numbered: Numbered) -> Cell {
    numbered.spiral.cell_at(0).unwrap_or_default()
}

impl Slots {
    fn code(&mut self, part: &'static str, name: impl Into<String>, code: String) {
        self.0.push(Slot { part: Some(part), name: name.into(), text: Phrase::of(code) });
    }

    fn words(&mut self, name: impl Into<String>, text: Phrase) {
        self.0.push(Slot { part: None, name: name.into(), text });
    }

    fn table(&mut self, spiral: AnySpiral, count: usize) {
        let ways = ways(spiral, count);
        let list = |item: &dyn Fn(Offset) -> String| {
            Vec::from_iter(ways.iter().map(|&way| item(way))).join(", ")
        };
        self.code("table", "row_steps", list(&|way| way.0.to_string()));
        self.code("table", "col_steps", list(&|way| way.1.to_string()));
        self.words(
            "ways",
            Phrase::new(|lang| list(&|way| direction_name(way.into(), lang).into())),
        );
    }

    /// The place one step before an inward grid's first cell. `sizes` name its rows and columns.
    fn outside(&mut self, part: &'static str, inward: AnySpiral, sizes: [&str; 2]) {
        let (first, way) = (inward.cell_at(0).unwrap_or_default(), ways(inward, 1)[0]);
        let lines = [("row", first.row - way.0), ("col", first.col - way.1)];
        for ((name, line), size) in lines.into_iter().zip(sizes) {
            let from_far_edge = i128::from(line) - i128::from(ROOMY);
            let value = if line > 1 { plus(size, from_far_edge) } else { line.to_string() };
            self.code(part, name, format!("{name} = {value}"));
        }
    }

    fn first_lengths(&mut self, part: &'static str, inward: AnySpiral) {
        let (along, across) =
            if ways(inward, 1)[0].0 == 0 { ("cols", "rows") } else { ("rows", "cols") };
        self.code(part, "length", format!("length = {along}"));
        self.code(part, "other", format!("other = {across} - 1"));
    }

    fn name_sides(&mut self, sides: &[Side]) {
        sides.iter().for_each(|side| self.words(side.part, Phrase::of(side.name())));
        let corner = match sides[0].corner {
            (-1, -1) => Text("top left", "왼쪽 위"),
            (-1, _) => Text("top right", "오른쪽 위"),
            (_, -1) => Text("bottom left", "왼쪽 아래"),
            _ => Text("bottom right", "오른쪽 아래"),
        };
        self.words("corner", Phrase::of(corner));
    }

    fn largest(&mut self, numbered: Numbered) {
        let before = numbered.numbering.start() - 1;
        self.code("corner", "square", plus("(side + 1) * (side + 1)", before));
        self.words("largest", Phrase::of(plus("(2k + 1)²", before)));
    }

    fn at_endless(&mut self, numbered: Numbered) {
        let (sides, Cell { row, col }) = (sides(numbered), centre(numbered));
        self.name_sides(&sides);
        self.code("ring", "rows_away", format!("abs({})", plus("row", (-row).into())));
        self.code("ring", "cols_away", format!("abs({})", plus("col", (-col).into())));
        self.largest(numbered);
        for side in sides {
            let Side { part, step, corner } = side;
            let (line, at, sign, other, from) = match side.is_level() {
                true => ("row", row, corner.0, "col", col),
                false => ("col", col, corner.1, "row", row),
            };
            if part != SIDES[3] {
                let test = format!("{line} == {}", plus(signed_ring(sign), at.into()));
                self.code(part, format!("{part}_test"), test);
            }
            let way = step.0 + step.1;
            let steps = plus(&with_term("k", way, other), (-way * from).into());
            self.code(part, format!("{part}_steps"), steps);
        }
    }

    fn find_endless(&mut self, numbered: Numbered) {
        let (sides, Cell { row, col }) = (sides(numbered), centre(numbered));
        self.name_sides(&sides);
        self.code("ring", "index", plus("number", -numbered.numbering.start()));
        self.code("ring", "centre", format!("{row}, {col}"));
        self.largest(numbered);
        for Side { part, step, corner } in sides {
            let line = |corner, step, centre: i64| {
                plus(&with_term(signed_ring(corner), step, "steps"), centre.into())
            };
            let cell = format!("{}, {}", line(corner.0, step.0, row), line(corner.1, step.1, col));
            self.code("cell", format!("{part}_cell"), cell);
        }
    }

    fn at_grid(&mut self, numbered: Numbered) {
        let (sides, base, start) =
            (sides(numbered), i128::from(numbered.base), numbered.numbering.start());
        self.name_sides(&sides);
        self.code("ring", "to_first", format!("({}, {}", plus("row", -base), plus("col", -base)));
        let to_last = format!("{} - row, {} - col", plus("rows", base - 1), plus("cols", base - 1));
        self.code("ring", "to_last", to_last);
        self.code("ring", "top", plus("= k", base));
        let (anchor, sign) = match numbered.is_inward() {
            true => (plus("rows * cols - height * width", start), '+'),
            false => (plus("height * width", start - 1), '-'),
        };
        self.code("corner", "anchor", anchor);
        for side in sides {
            let (part, (row, col)) = (side.part, side.edges());
            let (test, moving, from) = match side.is_level() {
                true => (format!("row == {row}"), "col", col),
                false => (format!("col == {col}"), "row", row),
            };
            let (to, from) =
                if side.step.0 + side.step.1 > 0 { (moving, from) } else { (from, moving) };
            let (is_last, found) = (part == SIDES[3], format!("number {sign} ({to} - {from})"));
            if !is_last {
                self.code(part, format!("{part}_test"), test);
            }
            self.code(part, format!("{part}_number"), found);
            if !is_last {
                self.code(
                    part,
                    format!("{part}_pass"),
                    format!("number {sign}= {} - 1", side.length()),
                );
            }
        }
    }

    fn find_grid(&mut self, numbered: Numbered) {
        let (sides, start) = (sides(numbered), numbered.numbering.start());
        self.name_sides(&sides);
        let rank = match numbered.is_inward() {
            true => plus("rows * cols - number", start),
            false => plus("number", 1 - start),
        };
        self.code("rank", "rank", format!("rank = {rank}"));
        self.code("ring", "top", plus("= k", numbered.base.into()));
        for side in sides {
            let (Side { part, step, .. }, (row, col), length) = (side, side.edges(), side.length());
            let cell =
                format!("{}, {}", with_term(row, step.0, "steps"), with_term(col, step.1, "steps"));
            let is_last = part == SIDES[3];
            if !is_last {
                self.code(part, format!("{part}_test"), format!("steps < {length}"));
            }
            self.code(part, format!("{part}_cell"), cell);
            if !is_last {
                self.code(part, format!("{part}_pass"), format!("steps -= {length} - 1"));
            }
        }
    }
}
