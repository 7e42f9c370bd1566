//! Sums of products of whole numbers and names, such as `N * N` or `r2 - r1`.

use std::fmt;

use spirale_text::error::Result;
use spirale_text::{quoted, refusals};
use spirale_views::spiral::most_square;

refusals! {
    enum FormulaError {
        Malformed { text: String } =>
            cause("{text} is not a formula", "{text}[은] 식으로 읽을 수 없습니다"),
            fix("join names and whole numbers with +, - and *, as in \"N * N - 1\"",
                "\"N * N - 1\"처럼 이름과 정수를 +, -, *로 이어 적으세요");
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Factor {
    Constant(i128),
    /// By its place among the problem's variables.
    Variable(usize),
    /// The longer or the shorter side of the most nearly square grid that has this variable's
    /// number of cells.
    Side {
        of: usize,
        is_long: bool,
    },
    FirstNumber,
    LastNumber,
    CellCount,
}

/// A larger number is not factored, and so makes a grid of no cells.
const MOST_FACTORED: i128 = 1_000_000_000_000;

/// The names that stand for facts of the spiral.
pub const SPIRAL_NAMES: [(&str, Factor); 3] =
    [("first", Factor::FirstNumber), ("last", Factor::LastNumber), ("cells", Factor::CellCount)];

#[derive(Clone, Debug, PartialEq)]
pub struct Formula {
    text: String,
    /// To be added up. Each is a product, and starts with -1 if it is subtracted.
    terms: Vec<Vec<Factor>>,
}

/// What the names stand for in one query.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    /// The variables that are known so far.
    pub numbers: &'a [i128],
    pub first: i128,
    /// Of a grid, once its size is known.
    pub cells: i128,
}

pub fn is_name(word: &str) -> bool {
    word.starts_with(|c: char| c.is_alphabetic() || c == '_')
        && word.chars().all(|c| c.is_alphanumeric() || c == '_')
}

impl Formula {
    pub fn constant(value: i128) -> Self {
        Self { text: value.to_string(), terms: vec![vec![Factor::Constant(value)]] }
    }

    pub fn parse(text: &str, resolve: impl Fn(&str) -> Result<Factor>) -> Result<Self> {
        let factor = |word: &str| match word.trim() {
            call if let Some((side, name)) =
                call.strip_suffix(')').and_then(|call| call.split_once('(')) =>
            {
                match (side.trim(), resolve(name.trim())?) {
                    (side @ ("long" | "short"), Factor::Variable(of)) => {
                        Ok(Factor::Side { of, is_long: side == "long" })
                    }
                    _ => Err(FormulaError::Malformed { text: quoted(text) }.into()),
                }
            }
            name if is_name(name) => resolve(name),
            digits => match digits.parse::<i64>() {
                Ok(value) => Ok(Factor::Constant(value.into())),
                Err(_) => Err(FormulaError::Malformed { text: quoted(text) }.into()),
            },
        };
        let term = |term: &str| {
            let (sign, product) = match term.trim().strip_prefix('-') {
                Some(product) => (Some(Ok(Factor::Constant(-1))), product),
                None => (None, term),
            };
            sign.into_iter().chain(product.split(['*', '×', '·']).map(factor)).collect()
        };
        let sum = text.trim().replace(['-', '−'], "+-");
        let terms = sum.strip_prefix('+').unwrap_or(&sum).split('+').map(term);
        Ok(Self { text: text.trim().into(), terms: terms.collect::<Result<_>>()? })
    }

    /// Saturates, far beyond any size or coordinate.
    pub fn value(&self, scope: Scope) -> i128 {
        let value = |factor: &Factor| match *factor {
            Factor::Constant(value) => value,
            Factor::Variable(nth) => scope.numbers.get(nth).copied().unwrap_or(0),
            Factor::Side { of, is_long } => {
                let cells = scope
                    .numbers
                    .get(of)
                    .copied()
                    .filter(|cells| (1..=MOST_FACTORED).contains(cells));
                let (long, short) = cells.map_or((0, 0), |cells| most_square(cells as u64));
                if is_long { long.into() } else { short.into() }
            }
            Factor::FirstNumber => scope.first,
            Factor::LastNumber => scope.first + scope.cells - 1,
            Factor::CellCount => scope.cells,
        };
        let product = |term: &Vec<Factor>| term.iter().map(value).fold(1, i128::saturating_mul);
        self.terms.iter().map(product).fold(0, i128::saturating_add)
    }

    pub fn factors(&self) -> impl Iterator<Item = Factor> {
        self.terms.iter().flatten().copied()
    }

    /// The formula is this one name or number, and nothing else.
    pub fn alone(&self) -> Option<Factor> {
        match &self.terms[..] {
            [term] if term.len() == 1 => Some(term[0]),
            _ => None,
        }
    }

    pub fn as_variable(&self) -> Option<usize> {
        match self.alone()? {
            Factor::Variable(nth) => Some(nth),
            _ => None,
        }
    }

    pub fn is_constant(&self) -> bool {
        self.factors().all(|factor| matches!(factor, Factor::Constant(_)))
    }

    pub fn needs_grid(&self) -> bool {
        self.factors().any(|factor| matches!(factor, Factor::LastNumber | Factor::CellCount))
    }

    /// The one that is read last, of those that it names.
    pub fn last_variable(&self) -> Option<usize> {
        let variable = |factor| match factor {
            Factor::Variable(nth) | Factor::Side { of: nth, .. } => Some(nth),
            _ => None,
        };
        self.factors().filter_map(variable).max()
    }

    /// The variable whose factors it takes.
    pub fn factored(&self) -> Option<usize> {
        self.factors()
            .find_map(|factor| if let Factor::Side { of, .. } = factor { Some(of) } else { None })
    }

    pub fn is_linear_in(&self, variable: usize) -> bool {
        let is_it = |factor: &&Factor| **factor == Factor::Variable(variable);
        self.factored() != Some(variable)
            && self.terms.iter().all(|term| term.iter().filter(is_it).count() <= 1)
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
