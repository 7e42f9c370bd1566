//! Asks every family for its edits.

use std::collections::HashSet;

use spirale_problems::Problem;

use super::grids::is_a_size;
use super::suggestions::Suggestions;
use super::{
    branches, conditions, grids, marks, missing, operators, order, printing, reading, statements,
    tokens, twice, values, width,
};
use crate::search::edit::{Action, Edit};
use crate::syntax::{Names, Tree};

/// A larger array hides more faults than it mends.
const COST_OF_RESIZING: u32 = 3;

/// The likeliest first, and each once.
pub fn edits<'t>(tree: &'t Tree, names: &'t Names<'t>, problem: &'t Problem) -> Vec<Edit> {
    let mut all = Suggestions::new(tree, names, problem);
    let families = [
        reading::suggest,
        printing::suggest,
        width::suggest,
        grids::suggest,
        operators::suggest,
        values::suggest,
        order::suggest,
        conditions::suggest,
        branches::suggest,
        statements::suggest,
        missing::suggest,
        marks::suggest,
        twice::suggest,
        tokens::suggest,
    ];
    families.iter().for_each(|suggest| suggest(&mut all));
    let mut edits = all.edits;
    for edit in &mut edits {
        edit.grows_array = edit.parts.iter().any(|part| {
            is_a_size(tree.node(part.node)) && part.action != Action::Replace(String::new())
        });
        edit.cost += if edit.grows_array { COST_OF_RESIZING } else { 0 };
    }
    edits.sort_by_key(|edit| edit.cost);
    let changes_nothing = |edit: &Edit| {
        edit.parts
            .iter()
            .all(|part| part.action == Action::Replace(tree.node(part.node).unindented()))
    };
    let mut seen = HashSet::new();
    edits.retain(|edit| !changes_nothing(edit) && seen.insert(edit.parts.clone()));
    edits
}
