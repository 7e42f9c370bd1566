//! The kinds of thing that a problem can ask to have printed.

use super::content::Value;
use super::formula::Formula;
use super::spiral_rule::CellRule;
use super::template::Template;

#[derive(Clone, Debug)]
pub enum Question {
    /// A window of the spiral, or all of a grid.
    Grid {
        window: Option<Corners>,
        ink: Ink,
        spacing: Spacing,
        is_flat: bool,
    },
    /// The input's table, in spiral order.
    Values {
        spacing: Spacing,
    },
    /// The cells in spiral order: those in a window, or all of a grid's.
    Path {
        window: Option<Corners>,
        text: Template,
    },
    /// Where a number is. `missing` is printed if the spiral has no such number.
    Cell {
        of: Formula,
        text: Template,
        missing: Option<Template>,
    },
    /// What a cell holds.
    Number {
        at: CellRule,
        ink: Ink,
        text: Template,
    },
    /// How often the path turns: before a cell, or in all of a grid.
    Turns {
        before: Option<CellRule>,
        text: Template,
    },
    Text(Template),
}

/// The top row, the left column, the bottom row and the right column.
pub type Corners = [Formula; 4];

/// What is written along the path.
#[derive(Clone, Debug)]
pub enum Ink {
    Numbers,
    /// The first stands for 1, and after the last they start again.
    Symbols(Vec<Value>),
    /// The input's values, and then `empty`.
    Input {
        empty: Value,
    },
}

#[derive(Clone, Debug)]
pub struct Spacing {
    pub width: Width,
    pub separator: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Width {
    Unpadded,
    /// That of the widest value printed.
    Fitted,
    Fixed(usize),
}

impl Question {
    pub fn window(&self) -> Option<&Corners> {
        match self {
            Self::Grid { window, .. } | Self::Path { window, .. } => window.as_ref(),
            _ => None,
        }
    }

    pub fn asked_cell(&self) -> Option<&CellRule> {
        match self {
            Self::Number { at, .. } => Some(at),
            Self::Turns { before, .. } => before.as_ref(),
            _ => None,
        }
    }

    pub fn sought(&self) -> Option<&Formula> {
        if let Self::Cell { of, .. } = self { Some(of) } else { None }
    }

    /// Whether it depends on the first number.
    pub fn uses_numbers(&self) -> bool {
        match self {
            Self::Grid { ink, .. } | Self::Number { ink, .. } => !matches!(ink, Ink::Input { .. }),
            other => other.sought().is_some(),
        }
    }

    /// Whether it reads or prints a row or a column.
    pub fn uses_positions(&self) -> bool {
        matches!(self, Self::Cell { .. } | Self::Path { .. })
            || self.window().is_some()
            || self.asked_cell().is_some()
    }

    pub fn spacing(&self) -> Option<&Spacing> {
        match self {
            Self::Grid { spacing, .. } | Self::Values { spacing } => Some(spacing),
            _ => None,
        }
    }
}
