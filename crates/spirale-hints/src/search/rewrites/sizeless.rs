//! A grid that is stored into before it has any cells, as in a judge's starting code.

use spirale_judge::Verdict;
use spirale_problems::Language;

use super::rewriter::{Rewriter, suffix, swap};
use crate::search::candidate::Slip;
use crate::syntax::{Holds, Node, Variable};

const NO_CELLS: Slip = Slip::new(
    1,
    "How many rows and columns has {} before the first number is put in it?",
    "첫 번째 수를 넣기 전에 {}에는 행과 열이 몇 개씩 있나요?",
);

pub fn suggest(all: &mut Rewriter) {
    let is_empty = |grid: &&Variable| {
        let names_no_size = |value: Node| !value.text().contains(|c: char| c.is_ascii_digit());
        let is_bare_vector =
            grid.type_name.contains("vector") && grid.origin.parent_is(&["declaration"]);
        let is_empty_list =
            |value: Node| value.text().starts_with(['[', '{']) && names_no_size(value);
        grid.holds == Holds::Array(2)
            && (is_bare_vector || grid.first_value().is_some_and(is_empty_list))
    };
    if all.outcome.verdict == Verdict::Crash {
        all.names.variables.iter().filter(is_empty).for_each(|grid| _ = give_size(all, grid));
    }
}

/// By the first variable, or by the first two.
fn give_size(all: &mut Rewriter, grid: &Variable) -> Option<()> {
    let sizes = all.names.seen_from(grid.origin, Holds::Integer);
    let rows = sizes.first()?.name;
    for cols in sizes.iter().take(2).map(|size| size.name) {
        let value = match all.syntax.language {
            Language::Python => format!("[[0] * {cols} for _ in range({rows})]"),
            Language::JavaScript => {
                format!("Array.from({{ length: {rows} }}, () => Array({cols}).fill(0))")
            }
            Language::Java => format!("new int[{rows}][{cols}]"),
            _ => format!("({rows}, vector<int>({cols}))"),
        };
        let patch = match grid.first_value() {
            Some(empty) => swap(empty, value),
            None => suffix(grid.origin, value),
        };
        all.add(&NO_CELLS, grid.name, vec![patch]);
    }
    Some(())
}
