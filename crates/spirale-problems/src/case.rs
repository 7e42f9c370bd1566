//! One input of a problem, as numbers.

/// One query, or in a batch, any number of them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Case {
    pub queries: Vec<Query>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Query {
    /// One for each of the problem's variables, in their order.
    pub numbers: Vec<i128>,
    /// The table's or the list's, row by row.
    pub values: Vec<i128>,
}

impl From<Query> for Case {
    fn from(query: Query) -> Self {
        Self { queries: vec![query] }
    }
}

impl Case {
    /// Every number and every value.
    pub fn all_numbers(&self) -> impl Iterator<Item = i128> + Clone {
        self.queries.iter().flat_map(|query| query.numbers.iter().chain(&query.values)).copied()
    }
}
