//! Writes answers from the library's spirals: the right one, or one with a learner's mistake.

use std::fmt::Display;
use std::io::Write;

use spirale::text::{Format, Printer};
use spirale::{AnySpiral, Cell, Corner, Direction, Layout, Numbering, Rect, Spiral, Turn, Winding};

use crate::error::Result;

/// How an answer departs from the right one. The default departs in no way.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Twist {
    /// Clockwise quarter turns of the starting corner or the first step.
    pub quarters: usize,
    pub other_turn: bool,
    pub other_winding: bool,
    /// Numbers start at 0 for 1, or at 1 for 0.
    pub other_start: bool,
    pub positions_from_zero: bool,
    pub swaps_input: bool,
    pub swaps_output: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Conventions {
    pub winds_outward: bool,
    pub counts_from_zero: bool,
}

pub struct Answer<'a> {
    pub(super) asked: std::cell::Cell<Conventions>,
    pub(super) out: &'a mut dyn Write,
    pub(super) twist: Twist,
}

impl Answer<'_> {
    /// The inward, clockwise grid from the top left.
    pub fn snail(&self, rows: i128, cols: i128) -> Result<AnySpiral> {
        self.grid("square", (rows, cols), Corner::TopLeft, Turn::Clockwise, Winding::Inward)
    }

    /// Inward from the top.
    pub fn triangle(&self, size: i128, turn: Turn) -> Result<AnySpiral> {
        self.grid("triangle", (size, size), Corner::TopLeft, turn, Winding::Inward)
    }

    pub fn grid(
        &self,
        shape: &str,
        size: (i128, i128),
        corner: Corner,
        turn: Turn,
        winding: Winding,
    ) -> Result<AnySpiral> {
        self.asked
            .update(|asked| Conventions { winds_outward: winding == Winding::Outward, ..asked });
        let (rows, cols) = self.pair(size);
        let corner = Corner::ALL[(corner as usize + self.twist.quarters) % 4];
        let winding = Winding::ALL[winding as usize ^ usize::from(self.twist.other_winding)];
        let layout = Layout::Grid {
            rows: rows as u64,
            cols: cols as u64,
            corner,
            turn: self.turn(turn),
            winding,
        };
        Ok(AnySpiral::new(shape, layout)?)
    }

    pub fn endless(&self, first: Direction, turn: Turn, centre: Cell) -> Result<AnySpiral> {
        let first = Direction::ALL[(first as usize + self.twist.quarters) % 4];
        Ok(AnySpiral::new("square", Layout::Endless { first, turn: self.turn(turn), centre })?)
    }

    fn turn(&self, turn: Turn) -> Turn {
        if self.twist.other_turn { turn.opposite() } else { turn }
    }

    /// Two numbers of the input that a learner could take in the other order.
    pub fn pair<T>(&self, (a, b): (T, T)) -> (T, T) {
        if self.twist.swaps_input { (b, a) } else { (a, b) }
    }

    /// The first number, given the problem's: 0 or 1.
    pub fn start(&self, start: i128) -> i128 {
        self.asked.update(|asked| Conventions { counts_from_zero: start == 0, ..asked });
        start ^ i128::from(self.twist.other_start)
    }

    /// The cell of `number` where the count starts at `start`.
    pub fn find(&self, spiral: AnySpiral, number: i128, start: i128) -> Option<Cell> {
        spiral.cell_at((number - self.start(start)).try_into().ok()?)
    }

    /// Two coordinates from 0, as they are printed where the problem counts from `base`.
    pub fn position(&self, a: impl Into<i128>, b: impl Into<i128>, base: i128) -> (i128, i128) {
        let base = if self.twist.positions_from_zero { 0 } else { base };
        let (a, b) = (a.into() + base, b.into() + base);
        if self.twist.swaps_output { (b, a) } else { (a, b) }
    }

    pub fn line(&mut self, text: impl Display) -> Result {
        Ok(writeln!(self.out, "{text}")?)
    }

    pub fn position_line(&mut self, a: impl Into<i128>, b: impl Into<i128>, base: i128) -> Result {
        let (a, b) = self.position(a, b, base);
        self.line(format_args!("{a} {b}"))
    }

    pub fn window(&mut self, spiral: AnySpiral, window: Rect, format: Format) -> Result {
        let numbering = Numbering::starting_at(self.start(1))?;
        Ok(Printer::new(spiral, window)?
            .numbering(numbering)
            .format(format)
            .write_to(&mut self.out)?)
    }

    /// A whole grid, unpadded.
    pub fn plain(&mut self, grid: AnySpiral) -> Result {
        self.window(grid, grid.bounds().ok_or(spirale::Error::Size)?, Format::Plain)
    }

    /// `open`, the items with `separator` between, and `close`.
    pub fn sequence<T>(
        &mut self,
        [open, separator, close]: [&str; 3],
        items: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut Self, T) -> Result,
    ) -> Result {
        self.out.write_all(open.as_bytes())?;
        for (nth, item) in items.into_iter().enumerate() {
            self.out.write_all(if nth == 0 { b"" } else { separator.as_bytes() })?;
            write(self, item)?;
        }
        Ok(self.out.write_all(close.as_bytes())?)
    }

    pub fn number(&mut self, number: i128) -> Result {
        Ok(self.out.write_all(itoa::Buffer::new().format(number).as_bytes())?)
    }

    /// A function's result: one JSON array.
    pub fn array(&mut self, numbers: impl IntoIterator<Item = i128>) -> Result {
        self.sequence(["[", ",", "]\n"], numbers, Self::number)
    }

    /// A function's result: a JSON array of arrays.
    pub fn arrays(
        &mut self,
        rows: impl IntoIterator<Item = impl IntoIterator<Item = i128>>,
    ) -> Result {
        self.sequence(["[", ",", "]\n"], rows, |answer, row| {
            answer.sequence(["[", ",", "]"], row, Self::number)
        })
    }
}

/// The numbers of a grid's cells, row by row, counting from `start`.
pub fn rows_of(grid: AnySpiral, start: i128) -> impl Iterator<Item = impl Iterator<Item = i128>> {
    let last = grid.bounds().map_or(Cell::new(-1, -1), Rect::bottom_right);
    let number = move |row, col| Some(grid.index_of(Cell::new(row, col))? as i128 + start);
    (0..=last.row).map(move |row| (0..=last.col).map_while(move |col| number(row, col)))
}

/// How often the path through a square grid turns. Every ring but the innermost has four runs.
pub fn turns(grid: AnySpiral) -> u128 {
    let ends = [0, grid.cells().remaining() - 1].map(|index| grid.ring_at(index).unwrap_or(0));
    let innermost = ends[0].max(ends[1]);
    4 * u128::from(innermost) + grid.runs(innermost).count() as u128 - 1
}
