//! `if` for `while`, or the other way round.

use spirale_problems::Language::Python;
use spirale_text::lang::Text;

use super::kit::{Context, Edit, Edits, Example, Rule, Suggest, replace};
use crate::syntax::Node;

pub const RULE: Rule = Rule {
    id: "if-or-while",
    cost: 4,
    hint: Text(
        "Should the step under {} happen once, or for as long as the test holds?",
        "{} 아래의 코드는 한 번만 실행해야 하나요, 조건이 참인 동안 되풀이해야 하나요?",
    ),
    example: Example::new(Python, "if k < n: go()", "while k < n: go()"),
    suggest: Suggest::AtStatement(suggest),
};

fn suggest(_: &Context, statement: Node) -> Edits {
    let jumps = statement.body()?.statements().into_iter().any(Node::is_jump);
    let other = if statement.is_if() && !statement.has_else() && !jumps {
        "while"
    } else if statement.is_while()
        && statement.condition()?.is_test()
        && !statement.family().any(Node::is_jump)
    {
        "if"
    } else {
        return None;
    };
    Some(vec![Edit::new(statement.head(), [replace(statement.pieces().next()?, other)])])
}
