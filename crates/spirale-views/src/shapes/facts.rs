//! What a shape must say about itself. No method has a default, so none can be forgotten.

use spirale::Cell;
use spirale_text::lang::{Phrase, Text};

use super::laps::Laps;
use crate::expr::Expr;
use crate::tiling::Tiling;

/// Which places of a table are cells.
#[derive(Clone, Copy, PartialEq)]
pub enum Outline {
    /// All of them.
    Rectangle,
    /// All of them, in as many rows as columns.
    Square,
    /// Row i has the first i.
    Triangle,
    /// The rows have the middle 1, 3, 5, … and back to 1.
    Diamond,
}

/// Where ring 0 is.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Centre,
    Corner,
    /// It is the largest ring, and the others lie inside it.
    Border,
}

pub trait Facts {
    /// For a message, such as "the 5×5 grid".
    fn name(&self) -> Phrase;

    fn tiling(&self) -> Tiling;

    /// Which places are cells, if not all are.
    fn gap_rule(&self) -> Option<Text>;

    /// `None` for a shape that fills no table.
    fn outline(&self) -> Option<Outline>;

    fn origin(&self) -> Origin;

    /// The size of the array that a walk from the first cell needs to finish `ring`.
    fn array_cells(&self, ring: u64) -> Expr;

    /// Whether the largest number of any window is at one of its corners.
    fn peaks_at_corners(&self) -> bool;

    /// `None` unless the path is laps of straight runs that shrink evenly.
    fn laps(&self) -> Option<Laps>;

    /// How often the path has turned when it reaches `cell`. `None` where there is no formula.
    fn turns_before(&self, cell: Cell) -> Option<u128>;

    /// A hexagon's `(q, r)`. `None` for other cells.
    fn axial(&self, cell: Cell) -> Option<(i64, i64)>;
}

/// What the lessons of `at` and `find` work with. Each formula keeps its working, to be shown.
pub trait Formulas: Facts {
    /// The ring of a cell, for a reader who counts rows and columns from `base`.
    fn ring_of(&self, cell: Cell, base: i64) -> Expr;

    /// The ring of the cell that is `rank`th along the path, from 1 at the innermost.
    fn ring_of_rank(&self, rank: Expr) -> Expr;

    /// The cells of a ring and of all rings inside it, by each formula that is worth showing.
    fn cells_through(&self, ring: u64) -> Vec<Expr>;

    /// The steps from one corner of a ring to the next, along the side that has this `step`.
    fn side_steps(&self, ring: u64, step: (i64, i64)) -> Expr;
}
