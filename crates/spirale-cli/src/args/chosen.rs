//! A spiral as the user sees it, with messages for what lies outside it.

use spirale::{AnySpiral, Cell, Layout, Number, Numbering, Rect, Spiral};

use crate::error::{Error, Result, refusal, refuse};
use spirale_tutor::input::parse_coordinate;

#[derive(Clone, Copy)]
pub struct Chosen {
    pub spiral: AnySpiral,
    pub numbering: Numbering,
    /// What the user calls a grid's first row and column: 0 or 1.
    pub base: i64,
}

impl Chosen {
    /// The library's cell for the user's coordinates.
    #[inline]
    pub fn cell(&self, row: i64, col: i64) -> Cell {
        // Only a grid has a base, and it has no cell anywhere near where this saturates.
        Cell::new((row - self.base).max(-i64::MAX), (col - self.base).max(-i64::MAX))
    }

    /// The user's coordinates for the library's cell.
    #[inline]
    pub fn shown(&self, cell: Cell) -> Cell {
        Cell::new(cell.row + self.base, cell.col + self.base)
    }

    pub fn rect(&self, [r1, c1, r2, c2]: [&String; 4]) -> Result<Rect> {
        let (r1, c1, r2, c2) = (
            parse_coordinate(r1)?,
            parse_coordinate(c1)?,
            parse_coordinate(r2)?,
            parse_coordinate(c2)?,
        );
        Self::check_corner_order([r1, c1, r2, c2])?;
        Ok(Rect::new(self.cell(r1, c1), self.cell(r2, c2))?)
    }

    pub fn check_corner_order([r1, c1, r2, c2]: [i64; 4]) -> Result {
        if r1 > r2 || c1 > c2 {
            let (axis, from, to) = if r1 > r2 { ("row", r1, r2) } else { ("column", c1, c2) };
            refuse!("the corners are in the wrong order: {axis} {from} comes after {axis} {to}";
                "give the top left first, then the bottom right: {} {} {} \
                 {}", r1.min(r2), c1.min(c2), r1.max(r2), c1.max(c2));
        }
        Ok(())
    }

    /// Refuses a window that reaches outside the spiral.
    pub fn check_covers(&self, window: Rect) -> Result {
        let mut corners = window.corners().into_iter();
        match corners.find(|&corner| !self.covers(corner)) {
            Some(corner) => Err(self.no_such_cell(corner)),
            None => Ok(()),
        }
    }

    fn covers(&self, cell: Cell) -> bool {
        Rect::new(cell, cell).is_ok_and(|only| self.spiral.covers(only))
    }

    #[inline(always)]
    pub fn index_of(&self, cell: Cell) -> Result<u128> {
        self.spiral.index_of(cell).ok_or_else(|| self.no_such_cell(cell))
    }

    pub fn number_in(&self, cell: Cell) -> Option<Number> {
        self.spiral.index_of(cell).map(|index| self.numbering.number(index))
    }

    #[inline(always)]
    pub fn find(&self, number: Number) -> Result<(u128, Cell)> {
        let found = self
            .numbering
            .index(number)
            .and_then(|index| Some((index, self.spiral.cell_at(index)?)));
        found.ok_or_else(|| self.no_such_number(number))
    }

    fn name(&self) -> String {
        match (self.spiral.layout(), self.spiral.shape()) {
            (Layout::Grid { rows, cols, .. }, "square") => format!("the {rows}×{cols} grid"),
            (Layout::Grid { rows, cols, .. }, shape) => format!("the {rows}×{cols} {shape}"),
            (_, shape) => format!("the {shape} spiral"),
        }
    }

    #[cold]
    fn no_such_number(&self, number: Number) -> Error {
        let last = self.numbering.number(self.spiral.cells().remaining() - 1);
        refusal!("{number} is not in {}", self.name(); "its numbers run from {} to {last}", self.numbering.start())
    }

    #[cold]
    fn no_such_cell(&self, cell: Cell) -> Error {
        let (shown, name) = (self.shown(cell), self.name());
        if self.covers(cell) {
            let pattern = self.spiral.cells().take(4).map(|cell| self.shown(cell).to_string());
            let rule = match self.spiral.shape() {
                "hex" => "a cell's row + col is an even distance from the centre's".to_owned(),
                "triangle" => "a cell's column is at most its row".to_owned(),
                _ => format!("its cells begin {}", pattern.collect::<Vec<_>>().join(" ")),
            };
            return refusal!("{shown} is not a cell of {name}"; "{rule}");
        }
        let Some(bounds) = self.spiral.bounds() else {
            return refusal!("{shown} is too far from the centre of {name}"; "its rings end at {}", i64::MAX);
        };
        let (axis, at, len) = if cell.row as u64 >= bounds.rows() {
            ("row", shown.row, bounds.rows())
        } else {
            ("column", shown.col, bounds.cols())
        };
        let (from_zero, from_one) = (format!("from 0 to {}", len - 1), format!("from 1 to {len}"));
        let (now, with, other) = if self.base == 0 {
            (from_zero, "with", from_one)
        } else {
            (from_one, "without", from_zero)
        };
        refusal!("{axis} {at} is outside {name}"; "{axis}s run {now}; {with} --one-based, {other}")
    }
}
