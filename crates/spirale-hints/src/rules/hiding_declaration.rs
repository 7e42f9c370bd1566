//! A second declaration, where an assignment was meant.

use spirale_problems::Language::{JavaScript, Python};
use spirale_text::lang::Text;

use super::kit::{Context, Edit, Edits, Example, Rule, Suggest, splice};
use crate::syntax::Variable;

pub const RULE: Rule = Rule {
    id: "hiding-declaration",
    cost: 2,
    hint: Text(
        "This line declares a second {}, which hides the first.",
        "이 줄에서 {} 변수를 다시 선언해서, 바깥에 있는 같은 이름의 변수가 가려집니다.",
    ),
    example: Example::new(
        JavaScript,
        "let d = 0;\nif (t) { let d = 1; }",
        "let d = 0;\nif (t) { d = 1; }",
    ),
    suggest: Suggest::Once(suggest),
};

fn suggest(cx: &Context) -> Edits {
    let undeclare = |inner: &Variable| {
        inner.first_value().filter(|_| !cx.is(Python))?;
        let statement = inner.origin.statement().filter(|one| one.is_declaration())?;
        let declared = statement.children().filter(|child| child.kind().ends_with("declarator"));
        let outer = cx.names.named(inner.name, statement)?;
        let keywords = statement.span().start..inner.origin.span().start;
        let hides = outer.origin != inner.origin && outer.holds == inner.holds;
        (hides && declared.count() == 1).then(|| Edit::new(inner.name, [splice(keywords, "")]))
    };
    Some(cx.names.variables.iter().filter_map(undeclare).collect())
}
