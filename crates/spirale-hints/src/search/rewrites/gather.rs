//! Asks every family for its rewrites.

use spirale_judge::outcome::Outcome;
use spirale_problems::Problem;

use super::rewriter::Rewriter;
use super::{declarations, foreign, scale, sizeless, spelling, syntax};
use crate::search::candidate::Candidate;
use crate::syntax::{Names, Tree};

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
