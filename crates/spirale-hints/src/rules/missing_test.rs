//! A comparison that stops the program elsewhere, and is needed here too.

use spirale_problems::Language::Python;
use spirale_text::lang::Text;

use super::kit::{Context, Edit, Edits, Example, Rule, Suggest, joined, opposite};
use crate::syntax::Node;

pub const RULE: Rule = Rule {
    id: "missing-test",
    cost: 5,
    hint: Text(
        "{} is not enough: there is a moment when it gives the wrong answer.",
        "{} 조건만으로는 모자랍니다. 이 조건이 틀린 판단을 하는 순간이 있습니다.",
    ),
    example: Example::new(
        Python,
        "while a < b:\n  if c: go()",
        "while a < b:\n  if a < b and c: go()",
    ),
    suggest: Suggest::AtTest(suggest),
};

const MOST_GUARDS: usize = 6;

fn suggest(cx: &Context, test: Node) -> Edits {
    let can_join = |&other: &Node| {
        is_guard(other) && !test.contains(other) && cx.names.carries_over(other, test)
    };
    let guards = cx.nodes().filter(can_join).take(MOST_GUARDS);
    let extras = guards.flat_map(|guard| [guard.text().into(), opposite(guard)]);
    let joins = |extra: String| {
        [cx.syntax.and, cx.syntax.or].map(|joint| joined(test, joint, &extra, true))
    };
    Some(extras.flat_map(joins).map(|text| Edit::replacing(test, text)).collect())
}

/// A comparison that keeps a `while` going, or that leads to a jump.
fn is_guard(node: Node) -> bool {
    let jumps = |body: Node| body.statements().into_iter().any(Node::is_jump);
    let guards = |statement: Node| statement.is_while() || statement.body().is_some_and(jumps);
    node.comparison().is_some() && node.is_pure() && node.statement().is_some_and(guards)
}
