//! C takes a pointer where a number was meant, and the other way round, with only a warning.

use spirale_problems::Language::C;

use super::kit::{Context, Edit, Edits, Example, Rule, Suggest, replace};
use crate::syntax::{Holds, Node};

pub const RULE: Rule = Rule {
    id: "pointer-for-number",
    cost: 2,
    hint: super::any_name::RULE.hint,
    example: Example::new(
        C,
        "int* f(int* a, int n) { return n; }",
        "int* f(int* a, int n) { return a; }",
    ),
    suggest: Suggest::AtNode(suggest),
};

fn suggest(cx: &Context, node: Node) -> Edits {
    let (own, parent) = (cx.names.get(node).filter(|_| cx.syntax.is_c_family)?, node.parent()?);
    let returns_array = parent.is_return() && node.function()?.head().contains('*');
    let is_counted_with = parent
        .operation()
        .is_some_and(|infix| cx.names.is_number(infix.left) || cx.names.is_number(infix.right));
    let (whole, wanted) = match own.holds {
        Holds::Integer if returns_array => (parent, &[Holds::Array(1), Holds::Array(2)][..]),
        Holds::Array(_) if is_counted_with || node.role() == "index" => {
            (node, &[Holds::Integer][..])
        }
        _ => return None,
    };
    let others = wanted.iter().flat_map(|&holds| cx.names.seen_from(node, holds));
    Some(
        others
            .map(|other| {
                Edit::new(parent.text(), [replace(whole, whole.text_with(&[(node, other.name)]))])
            })
            .collect(),
    )
}
