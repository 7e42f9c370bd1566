//! The last resort: any name for any other, and any operator for any other, whatever they seem to
//! hold. One wrong token can make a variable look like what it is not.

use super::suggestions::Suggestions;
use crate::search::candidate::Slip;
use crate::search::edit::replace;
use crate::syntax::{Holds, Node};

const NAME: Slip = Slip::new(
    6,
    "Is every name in {} the one that you mean?",
    "{}에 쓴 이름이 모두 맞는 이름인지 확인하세요.",
);
const SIGN: Slip = Slip::new(6, "Check each operator in {}.", "{}의 연산자를 하나씩 확인하세요.");
const MOST_NAMES: usize = 24;

pub fn suggest(all: &mut Suggestions) {
    let is_variable = |node: &Node| {
        node.is_name() && node.role() != "function" && !node.parent_is(&["dotted_name"])
    };
    let mut spellings = Vec::new();
    for name in all.nodes().filter(is_variable).filter(|name| {
        name.parent().is_some_and(|parent| parent.member().is_none())
            || all.names.get(*name).is_some()
    }) {
        spellings.extend((!spellings.contains(&name.text())).then_some(name.text()));
    }
    spellings.truncate(MOST_NAMES);
    for node in all.nodes() {
        match all.syntax.is_script {
            // JavaScript refuses to declare a name twice.
            true if node.role() == "name"
                || node.ancestors().take(2).any(|outer| outer.kind().ends_with("parameters")) => {}
            true if is_variable(&node) && spellings.contains(&node.text()) => {
                for other in &spellings {
                    all.change(&NAME, node, *other);
                }
            }
            true => _ = operators(all, node),
            false => _ = misfit(all, node),
        }
    }
}

fn operators(all: &mut Suggestions, node: Node) -> Option<()> {
    let is_python = all.syntax.is_python();
    let (sign, others): (_, &[&str]) = match (node.arithmetic(), node.assignment()) {
        (Some(infix), _) => {
            (infix.operator, &["+", "-", "*", "%", if is_python { "//" } else { "/" }])
        }
        (_, Some(infix))
            if infix.left.children().count() < 2 || infix.left.subscript().is_some() =>
        {
            let is_chained = infix.right.assignment().is_some() || node.parent_is(&["assignment"]);
            (infix.operator, if is_chained { &[] } else { &["=", "+=", "-=", "*="] })
        }
        _ => return None,
    };
    others.iter().for_each(|other| _ = all.change(&SIGN, sign, *other));
    Some(())
}

/// C takes a pointer where a number was meant, and the other way round, with only a warning.
fn misfit(all: &mut Suggestions, node: Node) -> Option<()> {
    let (own, parent) = (all.names.get(node).filter(|_| all.syntax.is_c_family)?, node.parent()?);
    let returns_array = parent.is(&["return_statement"]) && node.function()?.head().contains('*');
    let is_counted_with = parent
        .operation()
        .is_some_and(|infix| all.names.is_number(infix.left) || all.names.is_number(infix.right));
    let (holder, wanted) = match own.holds {
        Holds::Integer if returns_array => (parent, vec![Holds::Array(1), Holds::Array(2)]),
        Holds::Array(_) if is_counted_with || node.role() == "index" => {
            (node, vec![Holds::Integer])
        }
        _ => return None,
    };
    for other in wanted.into_iter().flat_map(|holds| all.names.seen_from(node, holds)) {
        all.add(
            &NAME,
            parent.text(),
            vec![replace(holder, holder.text_with(&[(node, other.name)]))],
        )
        .cost = 2;
    }
    Some(())
}
