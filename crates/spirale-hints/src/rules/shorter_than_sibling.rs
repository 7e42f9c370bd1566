//! Of two branches that do alike, one has the whole test and the other only a part of it.

use spirale_problems::Language::Python;

use super::kit::{Context, Edit, Edits, Example, Rule, Suggest};
use crate::syntax::Node;

pub const RULE: Rule = Rule {
    id: "shorter-than-sibling",
    cost: 3,
    hint: super::missing_test::RULE.hint,
    example: Example::new(
        Python,
        "if a and b: go()\nif a: go()",
        "if a and b: go()\nif a and b: go()",
    ),
    suggest: Suggest::AtTest(suggest),
};

fn suggest(cx: &Context, test: Node) -> Edits {
    let is_fuller = |&other: &Node| {
        let terms = other.terms();
        terms.len() > 1
            && terms.iter().any(|term| term.text() == test.text())
            && cx.names.carries_over(other, test)
    };
    let fuller = cx.nodes().filter_map(Node::condition).filter(is_fuller);
    Some(fuller.map(|other| Edit::replacing(test, other.text())).collect())
}
