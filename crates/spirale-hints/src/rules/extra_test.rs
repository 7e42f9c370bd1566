//! A test with one term too many.

use spirale_problems::Language::Python;
use spirale_text::lang::Text;

use super::kit::{Context, Edit, Edits, Example, Rule, Suggest};
use crate::syntax::Node;

pub const RULE: Rule = Rule {
    id: "extra-test",
    cost: 4,
    hint: Text("Does {} need every one of its tests?", "{}의 조건이 모두 필요한지 확인하세요."),
    example: Example::new(Python, "a and b and c", "a and c"),
    suggest: Suggest::AtNode(suggest),
};

fn suggest(_: &Context, node: Node) -> Edits {
    let (terms, joint) = terms_of(node)?;
    let without = |nth: usize| [&terms[..nth], &terms[nth + 1..]].concat().join(&joint);
    Some((0..terms.len()).map(|nth| Edit::replacing(node, without(nth))).collect())
}

/// The terms of a whole `and` or `or`, and what stands between them.
pub fn terms_of(test: Node<'_>) -> Option<(Vec<&str>, String)> {
    let sign = test.logic()?.sign();
    let is_start_of_longer = test
        .parent()
        .and_then(Node::logic)
        .is_some_and(|outer| outer.left == test && outer.sign() == sign);
    (!is_start_of_longer)
        .then(|| (test.terms().into_iter().map(Node::text).collect(), format!(" {sign} ")))
}
