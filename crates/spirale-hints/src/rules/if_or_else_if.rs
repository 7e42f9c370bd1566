//! Separate branches that should be one chain, or the other way round.

use spirale_problems::Language::Python;
use spirale_text::lang::Text;

use super::kit::{Context, Edit, Edits, Example, Rule, Suggest, links, remove, replace, rewrite};
use crate::syntax::Node;

pub const RULE: Rule = Rule {
    id: "if-or-else-if",
    cost: 2,
    hint: Text(
        "Can both {} and the branch before it run in the same pass of the loop?",
        "{} 분기와 그 앞의 분기가 같은 반복에서 둘 다 실행될 수 있는지 따져 보세요.",
    ),
    example: Example::new(Python, "if a: x()\nif b: y()", "if a: x()\nelif b: y()"),
    suggest: Suggest::AtStatement(suggest),
};

fn suggest<'t>(cx: &Context<'t>, statement: Node<'t>) -> Edits {
    let chain = (statement.is_if() && !statement.is_else_if()).then(|| links(statement))?;
    let split = chain[1..].iter().filter_map(|&link| split_at(statement, link));
    let following =
        |&one: &Node<'t>| one.next_statement().filter(|next| next.is_if() && !ends_with_else(one));
    let row = Vec::from_iter(std::iter::successors(Some(statement), following));
    let joined_up = [2, row.len()].into_iter().filter_map(|len| as_one_chain(cx, row.get(..len)?));
    Some(split.chain(joined_up).collect())
}

fn split_at(chain: Node, link: Node) -> Option<Edit> {
    let change = match link.is_elif() {
        true => (link.pieces().next()?, "if"),
        false => (link.parent()?.pieces().find(|piece| piece.text() == "else")?, ""),
    };
    Some(Edit::new(link.head(), [replace(chain, chain.text_with(&[change]))]).dearer(1))
}

fn ends_with_else(chain: Node) -> bool {
    let last = links(chain).into_iter().rfind(|link| link.is_if()).unwrap_or(chain);
    last.children().any(|part| part.role() == "alternative" && !part.is_elif())
}

fn as_one_chain(cx: &Context, row: &[Node]) -> Option<Edit> {
    let (&first, later) = row.split_first()?;
    let lead = if cx.is(Python) { "el" } else { "else " };
    let keywords = later.iter().filter_map(|one| one.pieces().next());
    let whole = later
        .iter()
        .fold(first.unindented(), |text, one| format!("{text}\n{lead}{}", one.unindented()));
    let stand_in = [rewrite(first, whole)].into_iter().chain(later.iter().copied().map(remove));
    let parts = keywords.map(|keyword| replace(keyword, format!("{lead}if")));
    Some(Edit::new(later.first()?.head(), parts).tried_as(stand_in))
}
