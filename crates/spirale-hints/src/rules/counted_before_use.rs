//! `++k` for `k++`, or the other way round.

use spirale_problems::Language::JavaScript;
use spirale_text::lang::Text;

use super::kit::{Context, Edits, Example, Rule, Suggest, change};
use crate::syntax::Node;

pub const RULE: Rule = Rule {
    id: "counted-before-use",
    cost: 2,
    hint: Text(
        "In {}, is the value used before it changes, or after?",
        "{}에서는 바뀌기 전의 값을 사용하나요, 바뀐 뒤의 값을 사용하나요?",
    ),
    example: Example::new(JavaScript, "let k = 1;\ng[r][c] = ++k;", "let k = 1;\ng[r][c] = k++;"),
    suggest: Suggest::AtNode(suggest),
};

fn suggest(cx: &Context, node: Node) -> Edits {
    let name = node.counted().filter(|_| cx.is_value(node))?.text();
    let sign = if node.text().contains("++") { "++" } else { "--" };
    let other = if node.text().starts_with(sign) {
        format!("{name}{sign}")
    } else {
        format!("{sign}{name}")
    };
    Some(vec![change(node, other), change(node, name).dearer(1)])
}
