//! What a problem's input consists of, and its text for a case.

use spirale_text::lang::Text;
use spirale_text::named::Named;

use crate::case::{Case, Query};
use crate::formula::{Formula, Scope};

#[derive(Clone, Debug)]
pub struct Input {
    pub form: Form,
    /// The fields on each line of a query.
    pub lines: Vec<Vec<Field>>,
    /// In the order in which they become known.
    pub variables: Vec<Variable>,
    pub collection: Option<Collection>,
    /// Bounds on several variables together, such as on `r2 - r1`.
    pub rules: Vec<Rule>,
    /// Two variables, the smaller of which is even.
    pub even_smaller: Option<[usize; 2]>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    Program,
    /// A program that answers several queries. Our cases have at most `most`.
    Batch {
        end: BatchEnd,
        most: usize,
    },
    Function {
        name: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BatchEnd {
    /// The first line says how many queries follow.
    Counted,
    /// A query of zeros follows the last.
    Zeros,
    EndOfInput,
}

impl Named for BatchEnd {
    const NAMES: &'static [(&'static str, Self)] = &[
        ("counted", Self::Counted),
        ("until-zeros", Self::Zeros),
        ("until-end", Self::EndOfInput),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Variable(usize),
    Collection,
}

#[derive(Clone, Debug)]
pub struct Variable {
    pub name: String,
    pub bounds: Bounds,
}

/// A bound that is a plain number is the judge's, and an input past it still has an answer. One
/// that has a name in it is part of what the problem means.
#[derive(Clone, Debug, PartialEq)]
pub struct Bounds {
    pub min: Formula,
    pub max: Formula,
    pub parity: Option<Parity>,
    /// Whether a source confirms it.
    pub is_confirmed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Parity {
    Odd,
    Even,
}

impl Parity {
    pub fn of(number: i128) -> Self {
        if number % 2 == 0 { Self::Even } else { Self::Odd }
    }

    pub fn name(self) -> Text {
        match self {
            Self::Odd => Text("odd", "홀수"),
            Self::Even => Text("even", "짝수"),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Rule {
    pub formula: Formula,
    pub bounds: Bounds,
}

/// A table or a list of values. A query has at most one.
#[derive(Clone, Debug)]
pub struct Collection {
    pub name: String,
    pub extent: Extent,
    /// Of each value.
    pub bounds: Bounds,
    /// What the value in the very middle always is.
    pub middle: Option<i128>,
}

#[derive(Clone, Debug)]
pub enum Extent {
    Table { rows: Formula, cols: Formula },
    List { len: Formula, is_linked: bool },
}

impl Extent {
    pub fn formulas(&self) -> Vec<&Formula> {
        match self {
            Self::Table { rows, cols } => vec![rows, cols],
            Self::List { len, .. } => vec![len],
        }
    }

    /// A list is one row.
    pub fn rows_and_cols(&self, scope: Scope) -> (i128, i128) {
        match self {
            Self::Table { rows, cols } => (rows.value(scope), cols.value(scope)),
            Self::List { len, .. } => (1, len.value(scope)),
        }
    }
}

impl Input {
    pub fn function_name(&self) -> Option<&str> {
        if let Form::Function { name } = &self.form { Some(name) } else { None }
    }

    /// What [`Self::even_smaller`] is about, as a file spells it.
    pub fn smaller_name(&self) -> Option<String> {
        let [a, b] = self.even_smaller?.map(|nth| &self.variables[nth].name);
        Some(format!("min({a}, {b})"))
    }

    pub fn fields(&self) -> impl Iterator<Item = Field> {
        self.lines.iter().flatten().copied()
    }

    pub fn name_of(&self, field: Field) -> &str {
        match field {
            Field::Variable(nth) => &self.variables[nth].name,
            Field::Collection => self.collection.as_ref().map_or("", |collection| &collection.name),
        }
    }

    /// `scope_of` gives the scope of a query's numbers.
    pub(crate) fn text<'a>(
        &self,
        case: &'a Case,
        scope_of: impl Fn(&'a [i128]) -> Scope<'a>,
    ) -> String {
        let query = |query: &'a Query| self.query_text(query, scope_of(&query.numbers));
        let queries: String = case.queries.iter().map(query).collect();
        match self.form {
            Form::Batch { end: BatchEnd::Counted, .. } => {
                format!("{}\n{queries}", case.queries.len())
            }
            Form::Batch { end: BatchEnd::Zeros, .. } => {
                queries + &joined(&vec![0; self.lines[0].len()], " ") + "\n"
            }
            _ => queries,
        }
    }

    fn query_text(&self, query: &Query, scope: Scope) -> String {
        let field = |field: &Field| match (field, &self.collection) {
            (&Field::Variable(nth), _) => query.numbers[nth].to_string(),
            (Field::Collection, Some(collection)) => self.values_text(collection, query, scope),
            (Field::Collection, None) => String::new(),
        };
        let line = |line: &Vec<Field>| line.iter().map(field).collect::<Vec<_>>().join(" ") + "\n";
        self.lines.iter().map(line).collect()
    }

    fn values_text(&self, collection: &Collection, query: &Query, scope: Scope) -> String {
        let (_, cols) = collection.extent.rows_and_cols(scope);
        let rows = |separator| -> Vec<String> {
            query.values.chunks(cols.max(1) as usize).map(|row| joined(row, separator)).collect()
        };
        match (self.function_name(), &collection.extent) {
            (None, _) => rows(" ").join("\n"),
            (Some(_), Extent::Table { .. }) => format!("[[{}]]", rows(",").join("],[")),
            (Some(_), Extent::List { .. }) => format!("[{}]", joined(&query.values, ",")),
        }
    }
}

fn joined(values: &[i128], separator: &str) -> String {
    values.iter().map(i128::to_string).collect::<Vec<_>>().join(separator)
}
