//! A spiral with the user's numbers and coordinates, and messages for what lies outside it.

use spirale::{AnySpiral, Cell, Layout, Number, Numbering, Rect, Spiral, Winding};
use spirale_text::error::{Error, Result};
use spirale_text::lang::{Phrase, Text};
use spirale_text::refusals;

use crate::search::first_where;
use crate::shapes::{self, Origin};

const ROW: Text = Text("row", "행");
const COLUMN: Text = Text("column", "열");

refusals! {
    enum RangeError {
        CornerOrder { axis: Text, from: i64, to: i64, fixed: String } =>
            cause("the corners are in the wrong order: {axis} {from} comes after {axis} {to}",
                  "두 꼭짓점의 순서가 바뀌었습니다. {from}{axis}이 {to}{axis}보다 뒤에 있습니다"),
            fix("give the top left first, then the bottom right: {fixed}",
                "왼쪽 위를 먼저, 오른쪽 아래를 나중에 적으세요: {fixed}");
        NoSuchNumber { number: Number, spiral: Phrase, first: i128, last: Number } =>
            cause("{number} is not in {spiral}", "{number}[은] {spiral}에 없습니다"),
            fix("its numbers run from {first} to {last}", "{first}부터 {last}까지만 있습니다");
        Gap { cell: Cell, spiral: Phrase, rule: Phrase } =>
            cause("{cell} is not a cell of {spiral}", "{cell}[은] {spiral}의 칸이 아닙니다"),
            fix("{rule}", "{rule}");
        WindowTooFar { spiral: Phrase, last_ring: u64 } =>
            cause("an edge of the window is too far from the centre of {spiral}",
                  "범위의 한 변이 {spiral}의 가운데에서 너무 멉니다"),
            fix("its rings end at {last_ring}", "테두리는 {last_ring}번까지만 있습니다");
        TooFar { cell: Cell, spiral: Phrase, last_ring: u64 } =>
            cause("{cell} is too far from the centre of {spiral}",
                  "{cell}[은] {spiral}의 가운데에서 너무 멉니다"),
            fix("its rings end at {last_ring}", "테두리는 {last_ring}번까지만 있습니다");
        OutsideFromZero { axis: Text, at: i64, spiral: Phrase, last: u64, len: u64 } =>
            cause("{axis} {at} is outside {spiral}", "{at}{axis}은 {spiral} 밖에 있습니다"),
            fix("{axis}s run from 0 to {last}; with ⟦one-based⟧, from 1 to {len}",
                "{axis} 번호는 0부터 {last}까지입니다. ⟦one-based⟧[을] 붙이면 1부터 \
                 {len}까지입니다");
        OutsideFromOne { axis: Text, at: i64, spiral: Phrase, last: u64, len: u64 } =>
            cause("{axis} {at} is outside {spiral}", "{at}{axis}은 {spiral} 밖에 있습니다"),
            fix("{axis}s run from 1 to {len}; without ⟦one-based⟧, from 0 to {last}",
                "{axis} 번호는 1부터 {len}까지입니다. ⟦one-based⟧[을] 빼면 0부터 {last}까지입니다");
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Numbered {
    pub spiral: AnySpiral,
    pub numbering: Numbering,
    /// What the user calls a grid's first row and column: 0 or 1.
    pub base: i64,
}

impl Numbered {
    /// The library's cell for the user's coordinates.
    #[inline]
    pub fn cell(&self, row: i64, col: i64) -> Cell {
        // Only a grid has a base, and it has no cell anywhere near where this saturates.
        Cell::new((row - self.base).max(-i64::MAX), (col - self.base).max(-i64::MAX))
    }

    /// The user's coordinates for the library's cell.
    #[inline]
    pub fn shown(&self, cell: Cell) -> Cell {
        Cell::new(cell.row.saturating_add(self.base), cell.col.saturating_add(self.base))
    }

    /// The user's x and y, where y grows up from a grid's bottom row, or from row 0.
    pub fn xy_of(&self, cell: Cell) -> (i64, i64) {
        (cell.col + self.base, self.bottom_row() - cell.row + self.base)
    }

    /// The inverse of [`Self::xy_of`].
    pub fn cell_at_xy(&self, x: i64, y: i64) -> Cell {
        let from_bottom = self.cell(y, x);
        Cell::new(self.bottom_row().saturating_sub(from_bottom.row), from_bottom.col)
    }

    fn bottom_row(&self) -> i64 {
        self.spiral.bounds().map_or(0, |bounds| bounds.bottom_right().row)
    }

    /// The library's rectangle for the user's corners.
    pub fn rect(&self, corners @ [r1, c1, r2, c2]: [i64; 4]) -> Result<Rect> {
        check_corner_order(corners)?;
        Ok(Rect::new(self.cell(r1, c1), self.cell(r2, c2))?)
    }

    /// Refuses a window that reaches outside the spiral.
    pub fn check_covers(&self, window: Rect) -> Result {
        match window.corners().into_iter().find(|&corner| !self.covers(corner)) {
            Some(corner) => Err(self.no_such_cell(corner)),
            None if self.spiral.covers(window) => Ok(()),
            None => {
                Err(RangeError::WindowTooFar { spiral: self.name(), last_ring: self.last_ring() }
                    .into())
            }
        }
    }

    fn last_ring(&self) -> u64 {
        first_where(0, u64::MAX.into(), |ring| self.spiral.ring_indices(ring as u64).is_none())
            as u64
            - 1
    }

    fn covers(&self, cell: Cell) -> bool {
        Rect::new(cell, cell).is_ok_and(|only| self.spiral.covers(only))
    }

    #[inline(always)]
    pub fn index_of(&self, cell: Cell) -> Result<u128> {
        self.spiral.index_of(cell).ok_or_else(|| self.no_such_cell(cell))
    }

    #[inline]
    pub fn number_in(&self, cell: Cell) -> Option<Number> {
        self.spiral.index_of(cell).map(|index| self.numbering.number(index))
    }

    /// The index and the cell of a number.
    #[inline(always)]
    pub fn find(&self, number: Number) -> Result<(u128, Cell)> {
        let with_cell = |index| Some((index, self.spiral.cell_at(index)?));
        self.numbering.index(number).and_then(with_cell).ok_or_else(|| self.no_such_number(number))
    }

    pub fn cell_count(&self) -> u128 {
        self.spiral.cells().remaining()
    }

    pub fn last_number(&self) -> Number {
        self.numbering.number(self.cell_count().saturating_sub(1))
    }

    pub fn is_grid(&self) -> bool {
        self.spiral.bounds().is_some()
    }

    /// Whether the path starts on its largest ring.
    pub fn is_inward(&self) -> bool {
        let Layout::Grid { winding, .. } = self.spiral.layout() else { return false };
        let shrinks = shapes::of(self.spiral).is_ok_and(|facts| facts.origin() == Origin::Border);
        (winding == Winding::Inward) == shrinks
    }

    pub fn name(&self) -> Phrase {
        shapes::name(self.spiral)
    }

    #[cold]
    fn no_such_number(&self, number: Number) -> Error {
        let (first, last) = (self.numbering.start(), self.last_number());
        RangeError::NoSuchNumber { number, spiral: self.name(), first, last }.into()
    }

    #[cold]
    fn no_such_cell(&self, cell: Cell) -> Error {
        let (shown, spiral) = (self.shown(cell), self.name());
        if self.covers(cell) {
            let rule = shapes::of(self.spiral).ok().and_then(|facts| facts.gap_rule());
            let rule = rule.map(Phrase::of).unwrap_or_default();
            return RangeError::Gap { cell: shown, spiral, rule }.into();
        }
        let Some(bounds) = self.spiral.bounds() else {
            return RangeError::TooFar { cell: shown, spiral, last_ring: self.last_ring() }.into();
        };
        let (axis, at, len) = if cell.row as u64 >= bounds.rows() {
            (ROW, shown.row, bounds.rows())
        } else {
            (COLUMN, shown.col, bounds.cols())
        };
        match self.base {
            0 => RangeError::OutsideFromZero { axis, at, spiral, last: len - 1, len }.into(),
            _ => RangeError::OutsideFromOne { axis, at, spiral, last: len - 1, len }.into(),
        }
    }
}

pub fn check_corner_order([r1, c1, r2, c2]: [i64; 4]) -> Result {
    if r1 <= r2 && c1 <= c2 {
        return Ok(());
    }
    let (axis, from, to) = if r1 > r2 { (ROW, r1, r2) } else { (COLUMN, c1, c2) };
    let fixed = format!("{} {} {} {}", r1.min(r2), c1.min(c2), r1.max(r2), c1.max(c2));
    Err(RangeError::CornerOrder { axis, from, to, fixed }.into())
}
