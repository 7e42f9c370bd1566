//! The same slip in several places: those that are written alike, or stand side by side.

use std::collections::BTreeMap;

use super::suggestions::Suggestions;
use crate::search::edit::{Action, Edit};
use crate::syntax::Node;

const DEAREST: u32 = 4;
/// Only slips as likely as this are looked for in places that merely resemble each other.
const LIKELY: u32 = 2;
/// Of more places than this, only all together are tried.
const MOST_PAIRED: usize = 4;
const SMALL_BLOCK: usize = 3;

/// What the places of one slip have in common.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    Text(String),
    Form(String),
    Statement(usize),
    Block(usize),
    /// A habit of the writer's, which shows wherever it can.
    Habit,
}

pub fn suggest(all: &mut Suggestions) {
    let mut groups: BTreeMap<(&str, Likeness, String), Vec<usize>> = BTreeMap::new();
    for (nth, edit) in all.edits.iter().enumerate().filter(|(_, edit)| edit.cost <= DEAREST) {
        let [part] = &edit.parts[..] else { continue };
        let (node, Action::Replace(new)) = (all.tree.node(part.node), &part.action) else {
            continue;
        };
        for likeness in likenesses(node, edit.cost) {
            let change =
                if likeness == Likeness::Habit { String::new() } else { pattern(node, new) };
            groups.entry((edit.slip.nudge.0, likeness, change)).or_default().push(nth);
        }
    }
    for members in groups.into_values().filter(|members| members.len() > 1) {
        let pairs = (0..members.len()).flat_map(|a| (a + 1..members.len()).map(move |b| [a, b]));
        let pairs = pairs
            .filter(|_| members.len() <= MOST_PAIRED)
            .map(|pair| pair.map(|at| members[at]).to_vec());
        for chosen in Vec::from_iter(pairs).into_iter().chain([members.clone()]) {
            let joint = together(all, &chosen);
            all.edits.extend(joint);
        }
    }
}

fn likenesses(node: Node, cost: u32) -> Vec<Likeness> {
    let (statement, around) = (node.statement(), node.parent().map_or("", Node::text));
    let mut all = vec![Likeness::Text(format!("{} in {around}", node.text()))];
    all.extend(statement.map(|statement| Likeness::Statement(statement.id)));
    if cost <= LIKELY {
        let block = statement
            .and_then(Node::parent)
            .filter(|block| block.statements().len() <= SMALL_BLOCK);
        all.extend(block.map(|block| Likeness::Block(block.id)));
        all.push(Likeness::Form(form(node)));
    }
    all.extend((cost <= 1).then_some(Likeness::Habit));
    all
}

/// What an edit does, whatever it is done to: `i` to `i + 1` is the same as `j` to `j + 1`.
fn pattern(node: Node, new: &str) -> String {
    let old = node.text();
    match (node.integer(), new.parse::<i64>()) {
        (Some(old), Ok(new)) => format!("{:+}", new.saturating_sub(old)),
        _ if new.contains(old) => new.replace(old, "…"),
        _ if old.contains(new) => format!("not {}", old.replace(new, "…")),
        _ => new.replace(|c: char| c.is_alphanumeric() && !node.is_name(), ""),
    }
}

/// Where a node stands, without the names.
fn form(node: Node) -> String {
    let place = node.parent().and_then(|parent| parent.pieces().position(|piece| piece == node));
    let outer = node.ancestors().take(2).map(|outer| (outer.kind(), outer.pieces().count()));
    format!("{place:?} {:?}", Vec::from_iter(outer))
}

fn together(all: &Suggestions, chosen: &[usize]) -> Option<Edit> {
    let edits = Vec::from_iter(chosen.iter().map(|&nth| &all.edits[nth]));
    let clashes =
        |nth: usize| edits[nth + 1..].iter().any(|other| edits[nth].clashes_with(other, all.tree));
    let parts = edits.iter().flat_map(|edit| edit.parts.clone()).collect();
    (!(0..edits.len()).any(clashes)).then(|| Edit {
        parts,
        cost: edits[0].cost + 2,
        ..edits[0].clone()
    })
}
