//! The right things in the wrong order: indices, arguments, variables and directions.

use super::suggestions::Suggestions;
use crate::search::candidate::Slip;
use crate::search::edit::{Part, replace};
use crate::syntax::{Holds, Node};

const INDICES: Slip = Slip::new(
    2,
    "In {}, which index is the row, and which the column?",
    "{}에서 어느 인덱스가 행이고 어느 것이 열인가요?",
);
const SWAPPED: Slip =
    Slip::new(3, "Check the order of the values in {}.", "{}에서 값의 순서를 확인하세요.");
const DIRECTIONS: Slip = Slip::new(
    2,
    "Read {} out as directions, and compare them with the turns in the example.",
    "{}의 값을 방향으로 하나씩 읽어 보고, 예제에서 도는 순서와 비교하세요.",
);

pub fn suggest(all: &mut Suggestions) {
    for node in all.nodes() {
        if let [row, col] = node.indexed().1[..] {
            all.add(&INDICES, node.text(), vec![replace(node, swapped(node, row, col))]);
        }
        let is_row = node.is(&["argument_list", "arguments", "pattern_list", "expression_list"]);
        let items = Vec::from_iter(node.children());
        if (is_row || node.is_list()) && items.len() <= 4 && !is_table(node) {
            let is_alike = |a: Node, b: Node| {
                all.syntax.is_script || all.names.is_number(a) && all.names.is_number(b)
            };
            let pairs = Vec::from_iter(
                pairs(&items).filter(|&(a, b)| is_alike(a, b) && !b.is(&["keyword_argument"])),
            );
            let subject = node.parent().filter(|_| is_row).unwrap_or(node).text();
            for (a, b) in pairs {
                all.add(&SWAPPED, subject, exchange(a, b));
            }
        }
    }
    all.statements().for_each(|statement| variables_in(all, statement));
    tables(all);
}

fn pairs<'a, 't>(items: &'a [Node<'t>]) -> impl Iterator<Item = (Node<'t>, Node<'t>)> + 'a {
    (0..items.len())
        .flat_map(move |nth| items[nth + 1..].iter().map(move |&other| (items[nth], other)))
}

fn swapped(whole: Node, a: Node, b: Node) -> String {
    whole.text_with(&[(a, b.text()), (b, a.text())])
}

pub fn exchange(a: Node, b: Node) -> Vec<Part> {
    vec![replace(a, b.text()), replace(b, a.text())]
}

/// Two variables that have changed places all through one line.
fn variables_in(all: &mut Suggestions, statement: Node) {
    let head = if statement.body().is_some() { statement.condition() } else { Some(statement) };
    let Some(head) = head else { return };
    let is_integer = |node: &Node| {
        all.names.get(*node).is_some_and(|one| one.holds == Holds::Integer && one.origin != *node)
    };
    let uses = Vec::from_iter(head.family().filter(is_integer));
    let is_first =
        |node: &&Node| uses.iter().find(|other| other.text() == node.text()) == Some(*node);
    let firsts = Vec::from_iter(uses.iter().filter(is_first).copied());
    for (a, b) in pairs(&firsts).filter(|_| firsts.len() <= 6) {
        let other = |node: &Node| {
            let pair = [(a, b), (b, a)].into_iter().find(|(from, _)| from.text() == node.text());
            pair.map(|(_, to)| replace(*node, to.text()))
        };
        all.add(&SWAPPED, head.text(), uses.iter().filter_map(other).collect()).dearer(1);
    }
}

/// Three or four steps, or pairs of steps.
fn is_table(node: Node) -> bool {
    let is_step = |item: Node| item.integer().is_some_and(|step| step.abs() <= 1);
    let is_entry = |item: Node| is_step(item) || (item.is_list() && item.children().all(is_step));
    node.is_list() && (3..=4).contains(&node.children().count()) && node.children().all(is_entry)
}

/// Puts the entries of a table in another order, number by number.
fn reordered(table: Node, order: &[usize]) -> Vec<Part> {
    let items = Vec::from_iter(table.children());
    let moves = items
        .iter()
        .zip(order)
        .flat_map(|(&to, &from)| steps(to).into_iter().zip(steps(items[from])));
    moves
        .filter(|(to, from)| to.text() != from.text())
        .map(|(to, from)| replace(to, from.text()))
        .collect()
}

fn steps(node: Node) -> Vec<Node> {
    if node.is_list() { node.children().flat_map(steps).collect() } else { vec![node] }
}

fn orders(count: usize) -> Vec<Vec<usize>> {
    let extended = |order: Vec<usize>| {
        let unused = (0..count).filter(|next| !order.contains(next));
        Vec::from_iter(unused.map(|next| [&order[..], &[next]].concat()))
    };
    (0..count).fold(vec![Vec::new()], |all, _| all.into_iter().flat_map(extended).collect())
}

/// Every order of the directions, in one table or in the two that go together.
fn tables(all: &mut Suggestions) {
    let tables = Vec::from_iter(all.nodes().filter(|node| is_table(*node)));
    for (nth, &table) in tables.iter().enumerate() {
        let count = table.children().count();
        let partner = tables.get(nth + 1).filter(|other| other.children().count() == count);
        for order in orders(count).into_iter().skip(1) {
            let own = reordered(table, &order);
            let both = partner.map(|&other| [own.clone(), reordered(other, &order)].concat());
            for (parts, dearer) in [(Some(own), 0), (both, 1)] {
                if let Some(parts) = parts.filter(|parts| !parts.is_empty()) {
                    all.add(&DIRECTIONS, table.text(), parts).dearer(dearer);
                }
            }
        }
    }
}
