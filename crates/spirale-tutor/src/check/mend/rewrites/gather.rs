//! Asks every family for its rewrites.

use super::rewriter::Rewriter;
use super::{declarations, foreign, scale, sizeless, spelling, syntax};
use crate::check::code::{Names, Tree};
use crate::check::mend::candidate::Candidate;
use crate::check::outcome::Outcome;
use crate::problem::Problem;

/// The likeliest first, and each once. `outcome` is that of the tree's source.
pub fn rewrites(
    tree: &Tree,
    names: &Names,
    problem: &Problem,
    outcome: &Outcome,
) -> Vec<Candidate> {
    let mut all = Rewriter::new(tree, names, problem, outcome);
    let families = [
        foreign::suggest,
        declarations::suggest,
        spelling::suggest,
        syntax::suggest,
        sizeless::suggest,
        scale::suggest,
    ];
    families.iter().for_each(|suggest| suggest(&mut all));
    let mut candidates = all.candidates;
    candidates.sort_by_key(|candidate| candidate.cost);
    candidates
}
