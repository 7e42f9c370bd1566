//! The structure that the right answer and a learner's output share.

use std::fmt;
use std::sync::Arc;

use spirale::Number;
use spirale_text::input::signed;

/// What stands in a cell, or in one place of a line.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    Number(i128),
    Word(Arc<str>),
}

pub type Rows = Vec<Vec<Value>>;

/// One part of an answer, without its spacing.
#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    /// A row has only the places that are cells, so rows can differ in length.
    Grid(Rows),
    Sequence(Vec<Value>),
    /// Positions, in the order of the path.
    Path(Rows),
    Position(Vec<Value>),
    /// A count, a cell's number, or a heading.
    Line(Vec<Value>),
    /// The learner's output has nothing of this part's form in its place.
    Unread,
}

impl Value {
    /// It is what arrays are cleared to.
    pub fn is_blank(&self) -> bool {
        ["0", "-1", "None", "null", "undefined", ""].map(Self::read).contains(self)
    }

    /// A number only if it is spelled as we would print it, so that `007` is not 7.
    pub fn read(word: &str) -> Self {
        let digits = word.strip_prefix('-').unwrap_or(word);
        let is_plain = word == "0" || !digits.starts_with(['0', '+']);
        word.parse().ok().filter(|_| is_plain).map_or_else(|| Self::Word(word.into()), Self::Number)
    }

    pub fn number(&self) -> Option<i128> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }
}

impl From<Number> for Value {
    #[inline]
    fn from(number: Number) -> Self {
        signed(number).map_or_else(|| Self::Word(number.to_string().into()), Self::Number)
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Word(word) => word.fmt(f),
        }
    }
}

impl Content {
    /// Whether it has a value for each of a spiral's cells.
    pub fn is_of_cells(&self) -> bool {
        matches!(self, Self::Grid(_) | Self::Sequence(_) | Self::Path(_))
    }

    pub fn rows(&self) -> &[Vec<Value>] {
        match self {
            Self::Grid(rows) | Self::Path(rows) => rows,
            Self::Sequence(row) | Self::Position(row) | Self::Line(row) => {
                std::slice::from_ref(row)
            }
            Self::Unread => &[],
        }
    }

    pub fn values(&self) -> impl Iterator<Item = &Value> + Clone {
        self.rows().iter().flatten()
    }
}
