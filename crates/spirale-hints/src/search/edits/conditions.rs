//! A test that lacks a part, has one too many, or has them in the wrong order.

use spirale_problems::Language;

use super::suggestions::{Suggestions, opposite};
use crate::search::candidate::Slip;
use crate::search::edit::replace;
use crate::syntax::Node;

const FILLED: Slip = Slip::new(
    2,
    "This test never asks whether the next cell is already filled.",
    "이 조건은 다음 칸이 이미 채워져 있는지 검사하지 않습니다.",
);
const EDGE: Slip = Slip::new(
    3,
    "A grid has four edges. Which of them does {} look out for?",
    "격자의 경계는 네 곳입니다. {} 조건은 그중 어디를 검사하나요?",
);
const TEST_ORDER: Slip = Slip::new(
    2,
    "The tests in {} run from left to right. Is each safe when its turn comes?",
    "{}의 조건은 왼쪽부터 차례로 계산됩니다. 먼저 확인해야 할 조건이 뒤에 있지는 않나요?",
);
const EXTRA_TEST: Slip =
    Slip::new(4, "Does {} need every one of its tests?", "{}의 조건이 모두 필요한지 확인하세요.");
const MISSING_TEST: Slip = Slip::new(
    5,
    "{} is not enough: there is a moment when it gives the wrong answer.",
    "{} 조건만으로는 모자랍니다. 이 조건이 틀린 판단을 하는 순간이 있습니다.",
);
const CORNER: Slip = Slip::new(
    4,
    "A corner lies on two sides. Should the side that {} picks out include both of its corners?",
    "꼭짓점은 두 변에 걸쳐 있습니다. {} 조건이 가리키는 변의 양 끝 꼭짓점을 둘 다 이 변에 포함해도 \
     되나요?",
);
const NO_WAY_OUT: Slip = Slip::new(
    2,
    "Which loop does the `break` under {} leave? And what ends this one?",
    "{} 아래의 `break`는 어느 반복문을 빠져나가나요? 이 반복문은 언제 끝나나요?",
);
const INVERTED: Slip =
    Slip::new(4, "Is {} the right way round?", "{} 조건이 거꾸로 되어 있지 않은지 확인하세요.");
const TRUTHY: Slip = Slip::new(
    3,
    "What does {} make of a cell that holds 0?",
    "칸의 값이 0일 때 {} 조건은 어떻게 되나요?",
);

const LIKE_A_SIBLING: u32 = 3;

pub fn suggest(all: &mut Suggestions) {
    let conditions = Vec::from_iter(all.nodes().filter_map(Node::condition));
    let is_outermost = |node: &Node| node.is_test() && !node.ancestors().any(Node::is_test);
    let tests = all.nodes().filter(|node| is_outermost(node) || conditions.contains(node));
    for test in Vec::from_iter(tests.filter(|test| !test.is(&["true"]) && test.integer().is_none()))
    {
        all.add(&INVERTED, test.text(), vec![replace(test, opposite(test))]);
        let inner = test.denied().map_or(test, Node::without_parentheses);
        edges(all, inner);
        filled(all, inner);
        known_tests(all, test);
        corners(all, test);
        like_a_sibling(all, test);
    }
    for endless in Vec::from_iter(
        conditions.iter().filter(|test| test.is(&["true"]) || test.integer() == Some(1)),
    ) {
        way_out(all, *endless);
    }
    for node in all.nodes() {
        if node.logic().is_some()
            && node.parent().and_then(Node::logic).is_none_or(|outer| {
                outer.left != node || outer.sign() != node.logic().map_or("", |own| own.sign())
            })
        {
            terms(all, node);
        }
        let cell =
            node.denied().filter(|inner| inner.subscript().is_some() && all.syntax.is_script);
        if let Some(cell) = cell {
            let is_nothing = if all.syntax.is_python() { "is None" } else { "== null" };
            all.change(&TRUTHY, node, format!("{} {is_nothing}", cell.text()));
        }
    }
}

fn terms(all: &mut Suggestions, test: Node) {
    let joint = format!(" {} ", test.logic().map_or("", |infix| infix.sign()));
    let terms = Vec::from_iter(test.terms().into_iter().map(Node::text));
    for (nth, node) in test.terms().into_iter().enumerate() {
        let mut others = terms.clone();
        let term = others.remove(nth);
        all.add(&EXTRA_TEST, test.text(), vec![replace(test, others.join(&joint))]);
        if node.family().any(|inner| inner.subscript().is_some()) {
            all.add(
                &TEST_ORDER,
                test.text(),
                vec![replace(test, [others, vec![term]].concat().join(&joint))],
            );
        }
    }
}

/// `test`, and `extra` before or after it.
fn joined(test: Node, joint: &str, extra: &str, is_first: bool) -> String {
    let syntax = test.syntax();
    let is_looser =
        test.logic().is_some_and(|infix| infix.sign() == syntax.or) && joint == syntax.and;
    let own = if is_looser { format!("({})", test.text()) } else { test.text().into() };
    let text =
        if is_first { format!("{extra} {joint} {own}") } else { format!("{own} {joint} {extra}") };
    let is_in_and = test.parent().and_then(Node::logic).is_some() && joint == syntax.or;
    if is_in_and { format!("({text})") } else { text }
}

/// The numbers that a test compares or looks up by, each once.
fn positions<'t>(all: &Suggestions, test: Node<'t>) -> Vec<&'t str> {
    let is_used = |node: &Node| {
        node.parent()
            .is_some_and(|parent| parent.is_comparing() || parent.is(&["subscript_argument_list"]))
            || node.ancestors().take(1).any(|outer| outer.indexed().1.contains(node))
    };
    let is_position =
        |node: &Node| all.is_value(*node) && node.integer().is_none() && node.indexed().1.len() < 2;
    let mut texts = Vec::new();
    for node in test.family().filter(is_used).filter(is_position) {
        texts.extend((!texts.contains(&node.text())).then_some(node.text()));
    }
    texts.truncate(5);
    texts
}

fn edges(all: &mut Suggestions, test: Node) {
    let (syntax, positions) = (all.syntax, positions(all, test));
    let is_about_cells =
        test.terms().len() > 1 || test.family().any(|node| node.subscript().is_some());
    if !is_about_cells || test.parent_is(&["for_statement"]) {
        return;
    }
    let is_fixed = |name: &&str| {
        all.nodes()
            .filter(|node| node.text() == *name && node.is_name() && node.is_written())
            .count()
            <= 2
    };
    let limits = Vec::from_iter(all.integers(test).into_iter().filter(is_fixed).take(4));
    for (joint, lower, upper) in [(syntax.or, "< 0", ">="), (syntax.and, ">= 0", "<")] {
        let mut add = |extra: String, dearer| {
            all.add(&EDGE, test.text(), vec![replace(test, joined(test, joint, &extra, true))])
                .dearer(dearer);
        };
        for (nth, position) in positions.iter().enumerate() {
            add(format!("{position} {lower}"), 0);
            for other in &positions[nth + 1..] {
                add(format!("{position} {lower} {joint} {other} {lower}"), 1);
            }
            for limit in limits.iter().filter(|limit| *limit != position) {
                add(format!("{position} {upper} {limit}"), 1);
            }
        }
    }
}

fn filled(all: &mut Suggestions, test: Node) {
    let (syntax, positions) = (all.syntax, positions(all, test));
    let Some(stepping) = test.loops().last().or(test.function()) else { return };
    let is_lookup = |node: Node| node.indexed().1.len() == 2;
    if test.family().any(is_lookup) || test.parent_is(&["for_statement"]) {
        return;
    }
    for grid in all.grids(test) {
        let pairs = positions.iter().flat_map(|row| positions.iter().map(move |col| (row, col)));
        let mut cells = Vec::from_iter(
            pairs
                .filter(|(row, col)| row != col)
                .map(|(row, col)| (format!("{grid}[{row}][{col}]"), test)),
        );
        // A test for one direction looks at the neighbour of the cell that is being written.
        let stores = stepping.family().filter_map(Node::target).map(Node::indexed);
        if let Some((_, indices)) =
            stores.into_iter().find(|(root, indices)| root.text() == grid && indices.len() == 2)
        {
            let (row, col) = (indices[0].text(), indices[1].text());
            for term in test.terms().into_iter().filter(|term| {
                positions_in(*term, &[row, col])
                    && indices
                        .iter()
                        .all(|index| index.is_name() && all.names.carries_over(*index, test))
            }) {
                for step in [" + 1", " - 1"] {
                    cells.push((format!("{grid}[{row}{step}][{col}]"), term));
                    cells.push((format!("{grid}[{row}][{col}{step}]"), term));
                }
            }
        }
        let is_boolean =
            all.names.named(grid, test).is_some_and(|one| one.type_name.starts_with("bool"));
        let blank = if all.tree.code.contains("[-1] *") || all.tree.code.contains("-1))") {
            "-1"
        } else {
            "0"
        };
        let blank = if is_boolean && syntax.language == Language::Java { "false" } else { blank };
        for (cell, place) in cells {
            for (joint, sign) in [(syntax.or, "!="), (syntax.and, "==")] {
                let extra = format!(
                    "{cell} {} {blank}",
                    if sign == "==" { syntax.equal } else { syntax.unequal }
                );
                all.add(
                    &FILLED,
                    test.text(),
                    vec![replace(place, joined(place, joint, &extra, false))],
                );
            }
        }
    }
}

fn positions_in(term: Node, names: &[&str]) -> bool {
    term.family().any(|node| node.is_name() && names.contains(&node.text()))
}

/// A test for one side also takes in its corners, one of which may belong to the next side.
fn corners(all: &mut Suggestions, test: Node) -> Option<()> {
    let side = test.comparison().filter(|side| side.sign().starts_with('='))?;
    let branch = test.ancestors().find(|outer| outer.is_statement()).filter(|one| one.is_if())?;
    let siblings = branch.parent()?.family().filter_map(Node::comparison);
    let other = siblings.map(|one| one.left).find(|left| {
        left.is_name()
            && left.text() != side.left.text()
            && all.names.is_number(*left)
            && all.names.carries_over(*left, test)
            && left.text() != side.right.text().trim_start_matches('-')
    })?;
    let ring = side.right.negated().unwrap_or(side.right).text();
    for extra in [format!("{} < {ring}", other.text()), format!("{} > -{ring}", other.text())] {
        let text = joined(test, all.syntax.and, &extra, false);
        all.add(&CORNER, test.text(), vec![replace(test, text)]);
    }
    Some(())
}

/// Of two branches that do alike, one has the whole test and the other only a part of it.
fn like_a_sibling(all: &mut Suggestions, test: Node) {
    let fuller = |other: &Node| {
        let has_it =
            other.terms().len() > 1 && other.terms().iter().any(|term| term.text() == test.text());
        has_it && all.names.carries_over(*other, test)
    };
    for other in Vec::from_iter(all.nodes().filter_map(Node::condition).filter(fuller)) {
        all.add(&MISSING_TEST, test.text(), vec![replace(test, other.text())]).cost =
            LIKE_A_SIBLING;
    }
}

/// `while True`, whose `break` leaves only a loop inside it.
fn way_out(all: &mut Suggestions, endless: Node) -> Option<()> {
    let breaks =
        |one: &Node| one.is_if() && one.family().any(|inner| inner.is(&["break_statement"]));
    let tests = endless.statement()?.family().filter(breaks).filter_map(Node::condition);
    for test in Vec::from_iter(tests.filter(|test| all.names.carries_over(*test, endless))) {
        all.add(&NO_WAY_OUT, test.text(), vec![replace(endless, opposite(test))]);
    }
    Some(())
}

/// A comparison that the program makes elsewhere may be needed here too.
fn known_tests(all: &mut Suggestions, test: Node) {
    let is_known = |node: &Node| {
        let is_guard =
            node.ancestors().find(|outer| outer.is_statement()).is_some_and(|statement| {
                statement.is(&["while_statement"])
                    || statement
                        .body()
                        .is_some_and(|body| body.statements().iter().any(|one| one.is_jump()))
            });
        node.comparison().is_some()
            && is_guard
            && node.is_pure()
            && !test.contains(*node)
            && all.names.carries_over(*node, test)
    };
    for known in Vec::from_iter(all.nodes().filter(is_known).take(6)) {
        for extra in [known.text().into(), opposite(known)] {
            for joint in [all.syntax.and, all.syntax.or] {
                all.add(
                    &MISSING_TEST,
                    test.text(),
                    vec![replace(test, joined(test, joint, &extra, true))],
                );
            }
        }
    }
}
