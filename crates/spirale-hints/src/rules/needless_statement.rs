//! A statement that should not be there.

use spirale_problems::Language::Python;
use spirale_text::lang::Text;

use super::kit::{Context, Edit, Edits, Example, Rule, Suggest, is_movable, remove};
use crate::syntax::Node;

pub const RULE: Rule = Rule {
    id: "needless-statement",
    cost: 3,
    hint: Text("What would happen without {}?", "{} 문장이 없다면 어떻게 될까요?"),
    example: Example::new(Python, "k += 1\ngo()", "go()"),
    suggest: Suggest::AtStatement(suggest),
};

fn suggest(cx: &Context, statement: Node) -> Edits {
    let is_required = statement.is_return() && !cx.syntax.is_script;
    let dearer = if statement.text().lines().count() > 3 { 3 } else { 0 };
    (is_movable(statement) && !is_required)
        .then(|| vec![Edit::new(statement.text(), [remove(statement)]).dearer(dearer)])
}
