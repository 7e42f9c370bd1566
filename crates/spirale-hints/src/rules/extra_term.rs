//! A term or a factor too many.

use spirale_problems::Language::Python;
use spirale_text::lang::Text;

use super::kit::{Context, Edits, Example, Rule, Suggest, change};
use crate::syntax::Node;

pub const RULE: Rule = Rule {
    id: "extra-term",
    cost: 3,
    hint: Text("Does {} need every one of its parts?", "{}에 필요 없는 부분이 있는지 보세요."),
    example: Example::new(Python, "k = 1\nrun = k * 2", "k = 1\nrun = k"),
    suggest: Suggest::AtNode(suggest),
};

fn suggest(cx: &Context, node: Node) -> Edits {
    let infix = node.arithmetic().filter(|_| cx.is_value(node))?;
    Some(vec![change(node, infix.left.text()), change(node, infix.right.text()).dearer(1)])
}
