//! A chain of branches in which the wrong one comes first.

use spirale_problems::Language::Python;
use spirale_text::lang::Text;

use super::kit::{Context, Edit, Edits, Example, Rule, Suggest, links, replace};
use crate::syntax::Node;

pub const RULE: Rule = Rule {
    id: "branch-order",
    cost: 3,
    hint: Text(
        "At a corner, {} and a later test are both true. Which should win?",
        "꼭짓점에서는 {} 조건과 뒤의 조건이 함께 참입니다. 어느 쪽으로 처리해야 할까요?",
    ),
    example: Example::new(Python, "if a: x()\nelif b: y()", "if b: y()\nelif a: x()"),
    suggest: Suggest::AtStatement(suggest),
};

const MOST_BRANCHES: usize = 5;

fn suggest(_: &Context, statement: Node) -> Edits {
    let chain = (statement.is_if() && !statement.is_else_if()).then(|| links(statement))?;
    let arms: Vec<(Node, Node)> =
        chain.iter().map(|link| link.condition().zip(link.body())).collect::<Option<_>>()?;
    let with_one_moved = |(from, to): (usize, usize)| {
        let mut order = arms.clone();
        let arm = order.remove(from);
        order.insert(to, arm);
        let places = arms
            .iter()
            .zip(&order)
            .flat_map(|(old, new)| [(old.0, new.0.text()), (old.1, new.1.text())]);
        let text = statement.text_with(&Vec::from_iter(places));
        Edit::new(arms[from.min(to)].0.text(), [replace(statement, text)])
    };
    let moves = (0..arms.len()).flat_map(|from| (0..arms.len()).map(move |to| (from, to)));
    (arms.len() <= MOST_BRANCHES).then(|| moves.map(with_one_moved).collect())
}
