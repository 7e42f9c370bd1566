//! Slips in making a grid, and in telling its empty cells from its filled ones.

use spirale_problems::Language;

use super::gaps::gaps;
use super::suggestions::Suggestions;
use crate::search::candidate::{Slip, memset};
use crate::search::edit::{Part, after, before, replace};
use crate::syntax::{Holds, Node, Variable};

const SHARED_ROWS: Slip = Slip::new(
    1,
    "How many different rows does {} make? Change one cell, and print them all.",
    "{} 식이 서로 다른 행을 몇 개 만드는지 확인하세요. 한 칸만 바꾸고 전체를 출력해 보면 알 수 \
     있습니다.",
);
const SHARED_ITEM: Slip = Slip::new(
    2,
    "{} stores the array itself, and not what it holds at that moment.",
    "{} 호출은 그 순간의 값이 아니라 배열 자체를 저장합니다.",
);
const ZERO_IS_A_VALUE: Slip = Slip::new(
    3,
    "0 marks an empty cell here. Can a filled cell hold 0 too?",
    "빈칸을 0으로 나타내고 있습니다. 채운 칸의 값도 0일 수 있지 않나요?",
);
const JUNK: Slip = Slip::new(
    1,
    "What does {} hold before anything is put in it?",
    "{} 배열에 아무것도 넣기 전에는 무엇이 들어 있을까요?",
);
const CENTRE: Slip = Slip::new(
    4,
    "When the size is odd, the last ring is a single cell. Does this loop reach it?",
    "크기가 홀수이면 마지막 테두리는 한 칸뿐입니다. 이 반복문이 그 칸도 채우나요?",
);
const UNSHIFTED: Slip = Slip::new(
    3,
    "Array indices start at 0. Do the indices in {} start at 0 too?",
    "배열의 인덱스는 0부터 시작합니다. {}의 인덱스도 그런가요?",
);

pub fn suggest(all: &mut Suggestions) {
    for node in all.nodes() {
        shared_rows(all, node);
        shared_item(all, node);
        unshifted(all, node);
    }
    uncleared(all);
    zero_as_blank(all);
    centre(all);
}

/// Whether it is part of the length of an array that is being made.
pub fn is_a_size(node: Node) -> bool {
    let near = [node].into_iter().chain(node.ancestors()).take_while(|outer| !outer.is_statement());
    near.into_iter().any(|outer| {
        let Some(parent) = outer.parent() else { return false };
        let repeats_list =
            parent.arithmetic().is_some_and(|infix| infix.left.is_list() && infix.right == outer);
        let makes_rows = outer.is(&["for_in_clause"])
            && parent.is(&["list_comprehension"])
            && parent.text().contains('0');
        let is_constructor = outer.is(&["argument_list", "arguments"])
            && (parent.is(&["init_declarator"])
                || ["Array", "new Array", "vector", "malloc", "calloc"]
                    .iter()
                    .any(|name| parent.text().starts_with(name)));
        let is_length = outer.role() == "value" && parent.text().starts_with("length");
        outer.role() == "size"
            || outer.is(&["dimensions_expr"])
            || repeats_list
            || (makes_rows && outer != node)
            || (is_constructor && names_length(node, outer))
            || is_length
    })
}

/// A constructor's first argument is its length.
fn names_length(node: Node, arguments: Node) -> bool {
    arguments.children().next().is_some_and(|first| first.contains(node) && !first.is(&["object"]))
}

fn shared_rows(all: &mut Suggestions, node: Node) -> Option<()> {
    let text = if all.syntax.is_python() {
        let infix =
            node.arithmetic().filter(|infix| infix.sign() == "*" && infix.left.is(&["list"]))?;
        let row = infix.left.children().next().filter(|row| row.integer().is_none())?;
        let copy = if row.is_name() { "[:]" } else { "" };
        format!(
            "[{}{copy} for _ in range({})]",
            row.text(),
            infix.right.without_parentheses().text()
        )
    } else {
        let call =
            node.call_of(&["fill"]).filter(|_| all.syntax.language == Language::JavaScript)?;
        let row = call.arguments.first().filter(|row| row.integer().is_none())?;
        let row = if row.is_name() { format!("[...{}]", row.text()) } else { row.text().into() };
        format!("{}.fill().map(() => {row})", call.receiver?.text())
    };
    all.add(&SHARED_ROWS, node.text(), vec![replace(node, text)]);
    Some(())
}

fn shared_item(all: &mut Suggestions, node: Node) -> Option<()> {
    let [item] = node.call_of(&["append", "push", "add"])?.arguments[..] else { return None };
    let name = all.names.get(item).filter(|one| one.holds != Holds::Integer)?.name;
    let copy = match all.syntax.language {
        Language::Python => format!("{name}[:]"),
        Language::JavaScript => format!("[...{name}]"),
        Language::Java if all.names.get(item)?.holds == Holds::Array(1) => {
            format!("{name}.clone()")
        }
        _ => return None,
    };
    all.add(&SHARED_ITEM, node.text(), vec![replace(item, copy)]);
    Some(())
}

/// Each index less something that the program compares it with, such as the window's corner.
fn unshifted<'t>(all: &mut Suggestions<'t>, node: Node<'t>) -> Option<()> {
    let [row, col] = node.indexed().1[..] else { return None };
    let origins = |index: Node<'t>| {
        let tests = all.nodes().filter(|test| {
            test.is_comparing() && test.children().any(|side| side.text() == index.text())
        });
        let ranges = index.loops().filter(|one| {
            one.text().contains(&format!("{} in range(", index.text()))
                || one.text().contains(&format!("{} =", index.text()))
        });
        let starts = ranges
            .filter_map(|one| one.child(&["right", "init", "initializer"]))
            .flat_map(Node::family);
        let others = tests.flat_map(Node::children).chain(starts).filter(|other| {
            other.is_name() && all.names.is_number(*other) && other.text() != index.text()
        });
        let mut names = Vec::from_iter(others.map(Node::text).chain(["1"]));
        names.sort_unstable();
        names.dedup();
        names.retain(|name| *name == "1" || all.integers(index).contains(name));
        names
    };
    let (rows, cols) = (origins(row), origins(col));
    for (top, left) in rows.iter().flat_map(|top| cols.iter().map(move |left| (top, left))).take(16)
    {
        let parts = [(row, top), (col, left)]
            .map(|(index, by)| replace(index, format!("{} - {by}", index.text())));
        all.add(&UNSHIFTED, node.text(), parts.into());
    }
    Some(())
}

/// A local array in C holds junk, and this one is read as if it held zeros.
fn uncleared(all: &mut Suggestions) {
    let is_local_array = |one: &&Variable| {
        matches!(one.holds, Holds::Array(_))
            && one.origin.parent_is(&["array_declarator"])
            && one.first_value().is_none()
    };
    for array in all.names.variables.iter().filter(is_local_array) {
        let (name, declaration) =
            (array.name, array.origin.statement().filter(|one| one.is_declaration()));
        if let Some(declaration) = declaration.filter(|one| one.function().is_some()) {
            all.add(&JUNK, name, vec![after(declaration, memset(name, 0))]);
        }
    }
}

/// Makes -1 the mark of an empty cell, where the grid is made and wherever a cell is tested.
fn zero_as_blank(all: &mut Suggestions) -> Option<()> {
    let tests = all.nodes().filter_map(Node::comparison);
    let tests = Vec::from_iter(
        tests.filter(|test| test.left.indexed().1.len() == 2 && test.right.integer() == Some(0)),
    );
    let grid = all.names.get(tests.first()?.left.indexed().0)?;
    let mut parts: Vec<Part> = tests.iter().map(|test| replace(test.right, "-1")).collect();
    let made = grid.origin.ancestors().find(|node| node.is_statement() || node.is_declaration())?;
    let zero = made.family().filter(|node| node.integer() == Some(0) && !is_a_size(*node)).last();
    let name = grid.name;
    let filling = match all.syntax.language {
        Language::Java => format!("for (int[] cells : {name}) java.util.Arrays.fill(cells, -1);"),
        _ => memset(name, -1),
    };
    parts.push(match zero.filter(|_| all.syntax.is_script || grid.type_name.contains('<')) {
        Some(zero) => replace(zero, "-1"),
        None => before(tests[0].left.loops().last()?, filling),
    });
    all.add(&ZERO_IS_A_VALUE, name, parts);
    Some(())
}

fn centre(all: &mut Suggestions) {
    let syntax = all.syntax;
    let is_filling = |one: &Node| {
        one.is_loop()
            && one.family().filter_map(Node::target).any(|cell| cell.indexed().1.len() == 2)
    };
    for gap in
        gaps(all.tree).into_iter().filter(|gap| gap.previous().as_ref().is_some_and(is_filling))
    {
        let Some(filling) = gap.previous().filter(|one| one.family().skip(1).any(Node::is_loop))
        else {
            continue;
        };
        let sizes = all.integers(gap.anchor).into_iter().filter(|name| {
            all.nodes()
                .filter(|node| node.is_name() && node.text() == *name && node.is_written())
                .count()
                <= 2
        });
        for (grid, size) in Vec::from_iter(
            sizes
                .take(3)
                .flat_map(|size| all.grids(gap.anchor).into_iter().map(move |grid| (grid, size))),
        ) {
            let half = match syntax.language {
                Language::Python => format!("{size} // 2"),
                Language::JavaScript => format!("({size} - 1) / 2"),
                _ => format!("{size} / 2"),
            };
            let store = syntax.statement(&format!("{grid}[{half}][{half}] = {size} * {size}"));
            let check = syntax.if_then(&format!("{size} % 2 {} 1", syntax.equal), &store);
            all.add(&CENTRE, filling.text(), vec![after(filling, check)]).named_line =
                Some(filling.line());
        }
    }
}
