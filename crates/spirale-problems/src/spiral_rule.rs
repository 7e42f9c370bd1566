//! A problem's spiral, whose size or centre comes from the input.

use spirale::{Cell, Number};
use spirale_text::error::Result;
use spirale_text::input::{narrow_coordinate, narrow_side};
use spirale_views::spiral::{Choice, Numbered, Placement};

use crate::formula::{Formula, Scope};

#[derive(Clone, Debug)]
pub struct SpiralRule {
    /// With every default filled in.
    pub choice: Choice,
    pub extent: SpiralExtent,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SpiralExtent {
    Grid { rows: Formula, cols: Formula },
    Endless { centre: CellRule },
}

/// A cell, as the input gives it.
#[derive(Clone, Debug, PartialEq)]
pub enum CellRule {
    RowCol([Formula; 2]),
    /// With y growing up: from the bottom row of a grid, or from row 0.
    Xy([Formula; 2]),
}

impl CellRule {
    pub fn formulas(&self) -> &[Formula; 2] {
        let (Self::RowCol(formulas) | Self::Xy(formulas)) = self;
        formulas
    }

    /// Its two numbers, in the order of the input or swapped.
    pub fn numbers(&self, scope: Scope, is_swapped: bool) -> Result<(i64, i64)> {
        let [a, b] = self.formulas().each_ref().map(|formula| coordinate(formula, scope));
        Ok(if is_swapped { (b?, a?) } else { (a?, b?) })
    }

    /// The library's cell.
    pub fn cell(&self, numbered: &Numbered, scope: Scope, is_swapped: bool) -> Result<Cell> {
        let (a, b) = self.numbers(scope, is_swapped)?;
        Ok(match self {
            Self::RowCol(_) => numbered.cell(a, b),
            Self::Xy(_) => numbered.cell_at_xy(a, b),
        })
    }
}

pub fn coordinate(formula: &Formula, scope: Scope) -> Result<i64> {
    narrow_coordinate(Number::from(formula.value(scope)))
}

impl SpiralRule {
    pub fn is_grid(&self) -> bool {
        matches!(self.extent, SpiralExtent::Grid { .. })
    }

    pub fn size_formulas(&self) -> Vec<&Formula> {
        match &self.extent {
            SpiralExtent::Grid { rows, cols } => vec![rows, cols],
            SpiralExtent::Endless { .. } => Vec::new(),
        }
    }

    /// `numbers` may be only the first few of a query.
    pub fn scope<'a>(&self, numbers: &'a [i128]) -> Scope<'a> {
        let is_known = |size: &&Formula| size.last_variable().is_none_or(|nth| nth < numbers.len());
        let is_sized = self.is_grid() && self.size_formulas().iter().all(is_known);
        let grid = is_sized.then(|| self.place(self.choice, numbers, false).ok()).flatten();
        let cells = grid.map_or(0, |grid| grid.cell_count() as i128);
        Scope { numbers, first: self.choice.start.unwrap_or(1), cells }
    }

    pub fn place(&self, choice: Choice, numbers: &[i128], is_swapped: bool) -> Result<Numbered> {
        let scope = Scope { numbers, first: choice.start.unwrap_or(1), cells: 0 };
        choice.place(match &self.extent {
            SpiralExtent::Grid { rows, cols } => {
                let [rows, cols] = [rows, cols].map(|side| narrow_side(side.value(scope).into()));
                let (rows, cols) = if is_swapped { (cols?, rows?) } else { (rows?, cols?) };
                Placement::Grid { rows, cols }
            }
            SpiralExtent::Endless { centre } => {
                Placement::Endless { centre: centre.numbers(scope, is_swapped)?.into() }
            }
        })
    }
}
