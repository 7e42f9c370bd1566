//! A sum as a working.

use spirale_views::expr::{Expr, int};

pub fn total(terms: impl Iterator<Item = Expr>) -> Expr {
    terms.reduce(|sum, term| sum + term).unwrap_or(int(0))
}
