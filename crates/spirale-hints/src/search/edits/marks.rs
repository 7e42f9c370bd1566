//! A cell that is looked for and never marked, or that is left out at the very end.

use spirale_problems::Language;

use super::gaps::{Gap, gaps};
use super::suggestions::Suggestions;
use crate::search::candidate::Slip;
use crate::search::edit::{after, replace};
use crate::syntax::Node;

const UNMARKED: Slip = Slip::new(
    2,
    "The program asks {} whether it has been to a cell. When is a cell put in it?",
    "지나온 칸인지를 {}에서 확인합니다. 지나온 칸을 거기에 표시하는 곳이 있나요?",
);
const LAST_CELL: Slip = Slip::new(
    4,
    "When {} holds, is there still a cell to fill?",
    "{} 조건이 참일 때, 아직 채우지 않은 칸이 남아 있지 않나요?",
);
const PRESIZED: Slip = Slip::new(
    2,
    "{} starts with items in it, and more are added after those.",
    "{}에는 처음부터 값이 들어 있고, 새 값은 그 뒤에 덧붙습니다.",
);

pub fn suggest(all: &mut Suggestions) {
    let marks = Vec::from_iter(all.nodes().filter_map(|node| mark_for(all, node)));
    for gap in gaps(all.tree) {
        for (lookup, record, mark) in &marks {
            let is_in_reach =
                gap.anchor.loops().next().is_some() || gap.anchor.function().is_some();
            if is_in_reach && all.names.carries_over(*lookup, gap.viewpoint()) {
                all.add(&UNMARKED, record, vec![gap.filled_with(mark)])
                    .dearer(u32::from(!gap.is_at_end));
            }
        }
        last_cell(all, gap);
    }
    all.nodes().for_each(|node| _ = presized(all, node));
}

/// For a test of a set or a table that nothing in a loop adds to: its name, and what would.
fn mark_for<'t>(all: &Suggestions, lookup: Node<'t>) -> Option<(Node<'t>, &'t str, String)> {
    let is_added_to = |name: &str| {
        all.nodes().any(|node| {
            node.call_of(&["add", "append"])
                .and_then(|call| call.receiver)
                .is_some_and(|set| set.text() == name)
        })
    };
    if lookup.is(&["comparison_operator"])
        && lookup.pieces().any(|sign| sign.text().ends_with("in"))
    {
        let (item, set) = (lookup.children().next()?, lookup.children().next_back()?.text());
        return (!is_added_to(set)).then(|| (lookup, set, format!("{set}.add({})", item.text())));
    }
    let (table, indices) = lookup.indexed();
    let is_tested = lookup.ancestors().any(|outer| outer.role() == "condition");
    let is_stored_in = all
        .nodes()
        .filter(|node| node.loops().next().is_some() || node.function().is_some())
        .filter_map(Node::target)
        .any(|cell| cell.subscript().is_some() && cell.indexed().0.text() == table.text());
    let is_input = all
        .names
        .get(table)?
        .origin
        .ancestors()
        .take(3)
        .any(|outer| outer.kind().contains("parameter"));
    let truth = if all.syntax.is_python() {
        "True"
    } else if all.syntax.language == Language::C {
        "1"
    } else {
        "true"
    };
    let mark = all.syntax.statement(&format!("{} = {truth}", lookup.text()));
    (indices.len() == 2 && is_tested && !is_stored_in && !is_input).then_some((
        lookup,
        table.text(),
        mark,
    ))
}

/// A branch that only stops, where one cell in the middle is left.
fn last_cell(all: &mut Suggestions, gap: Gap) -> Option<()> {
    let branch = gap.anchor.ancestors().take(2).find(|outer| outer.is_if())?;
    let test = branch.condition().filter(|_| gap.anchor.is_jump() && gap.previous().is_none())?;
    let stores =
        all.nodes().filter_map(Node::assignment).filter(|store| store.left.indexed().1.len() == 2);
    let store = stores.into_iter().find(|store| store.left.function() == test.function())?;
    let (grid, value) = (store.left.indexed().0, store.right);
    let values =
        ["1", value.text()].into_iter().take(1 + usize::from(all.names.carries_over(value, test)));
    for value in values.filter(|_| all.names.carries_over(grid, test)).collect::<Vec<_>>() {
        for index in all.integers(test).into_iter().take(6) {
            let store =
                all.syntax.statement(&format!("{}[{index}][{index}] = {value}", grid.text()));
            all.add(&LAST_CELL, test.text(), vec![gap.filled_with(store)]);
        }
    }
    Some(())
}

/// A list that is made at its full length, and is then added to.
fn presized(all: &mut Suggestions, node: Node) -> Option<()> {
    let list = all.names.get(node.call_of(&["append", "push", "push_back"])?.receiver?)?;
    let (name, declaration) = (list.name, list.origin.statement()?);
    if all.syntax.language == Language::Cpp {
        let size =
            list.origin.parent()?.children().nth(1).filter(|size| size.text().starts_with('('))?;
        let edit = all.add(&PRESIZED, name, vec![replace(size, "")]);
        edit.stand_in = Some(vec![after(declaration, format!("{name}.clear();"))]);
    } else {
        all.add(&PRESIZED, name, vec![replace(list.first_value()?, "[]")]);
    }
    Some(())
}
