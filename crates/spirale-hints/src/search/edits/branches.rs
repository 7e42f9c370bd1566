//! A loop or a branch of the wrong kind, in the wrong order, or with the wrong reach.

use super::suggestions::Suggestions;
use crate::search::candidate::Slip;
use crate::search::edit::{after, remove, replace, rewrite};
use crate::syntax::Node;

const ONCE_OR_MORE: Slip = Slip::new(
    4,
    "Should the step under {} happen once, or for as long as the test holds?",
    "{} 아래의 코드는 한 번만 실행해야 하나요, 조건이 참인 동안 되풀이해야 하나요?",
);
const BOTH_RUN: Slip = Slip::new(
    2,
    "Can both {} and the branch before it run in the same pass of the loop?",
    "{} 분기와 그 앞의 분기가 같은 반복에서 둘 다 실행될 수 있는지 따져 보세요.",
);
const BRANCH_ORDER: Slip = Slip::new(
    3,
    "At a corner, {} and a later test are both true. Which should win?",
    "꼭짓점에서는 {} 조건과 뒤의 조건이 함께 참입니다. 어느 쪽으로 처리해야 할까요?",
);
const SEMICOLON: Slip = Slip::new(
    1,
    "Look at the end of {}: what is its body?",
    "{}의 끝을 보세요. 어디까지가 본문인가요?",
);
const BRACES: Slip = Slip::new(
    2,
    "Without braces, how many statements belong to {}?",
    "중괄호가 없을 때 {}에 딸린 문장은 몇 개인가요?",
);
const FALLS_THROUGH: Slip = Slip::new(
    1,
    "What runs after the last line of {}?",
    "{}의 마지막 줄 다음에는 무엇이 실행되나요?",
);

pub fn suggest(all: &mut Suggestions) {
    for statement in all.statements() {
        if_or_while(all, statement);
        reach(all, statement);
        if statement.is_if()
            && statement.role() != "alternative"
            && !statement.parent_is(&["else_clause"])
        {
            chain(all, statement);
            join_to_previous(all, statement);
        }
    }
    open_cases(all);
}

fn if_or_while(all: &mut Suggestions, statement: Node) -> Option<()> {
    let other = match statement.kind() {
        "if_statement" if statement.child(&["alternative"]).is_none() => "while",
        "while_statement"
            if !statement.family().any(Node::is_jump) && statement.condition()?.is_test() =>
        {
            "if"
        }
        _ => return None,
    };
    let is_exit = statement.body()?.statements().iter().any(|one| one.is_jump());
    (!is_exit).then(|| {
        _ = all.add(
            &ONCE_OR_MORE,
            statement.head(),
            vec![replace(statement.pieces().next().unwrap_or(statement), other)],
        )
    })
}

/// A semicolon straight after a head, or a second statement that is only indented.
fn reach(all: &mut Suggestions, statement: Node) -> Option<()> {
    let body = statement.body()?;
    let next = statement.parent()?.children().find(|one| one.id > statement.id)?;
    if body.text() == ";" {
        let text = format!("{} {}", statement.head(), next.unindented());
        let emptied = if next.is_block() {
            next.statements().into_iter().map(remove).collect()
        } else {
            vec![remove(next)]
        };
        let edit = all.add(&SEMICOLON, statement.head(), vec![replace(body, "")]);
        edit.stand_in = Some([vec![rewrite(statement, text)], emptied].concat());
    } else if body.is_statement()
        && next.is_statement()
        && statement.child(&["alternative"]).is_none()
        && !next.is_declaration()
        && !next.is_jump()
        && all.names.carries_over(next, body)
    {
        let is_indented =
            next.indentation().len() > statement.indentation().len() || next.line() == body.line();
        all.add(&BRACES, statement.head(), vec![after(body, next.unindented()), remove(next)])
            .dearer(if is_indented { 0 } else { 3 });
    }
    Some(())
}

/// The `if` and each `elif` or `else if` after it.
fn links(statement: Node) -> Vec<Node> {
    let mut links = vec![statement];
    for other in statement.children().filter(|child| child.role() == "alternative") {
        let inner = other.children().next().filter(|_| other.is(&["else_clause"])).unwrap_or(other);
        match inner.is_if() {
            true => links.extend(self::links(inner)),
            false => links.extend(Some(other).filter(|other| other.is(&["elif_clause"]))),
        }
    }
    links
}

fn chain(all: &mut Suggestions, statement: Node) -> Option<()> {
    let links = links(statement);
    let arms: Vec<(Node, Node)> =
        links.iter().map(|link| link.condition().zip(link.body())).collect::<Option<_>>()?;
    for from in 0..arms.len() {
        for to in (0..arms.len()).filter(|&to| to != from && arms.len() <= 5) {
            let mut order = arms.clone();
            let moved = order.remove(from);
            order.insert(to, moved);
            let places = arms
                .iter()
                .zip(&order)
                .flat_map(|(old, new)| [(old.0, new.0.text()), (old.1, new.1.text())]);
            let text = statement.text_with(&Vec::from_iter(places));
            all.add(&BRANCH_ORDER, arms[from.min(to)].0.text(), vec![replace(statement, text)]);
        }
    }
    for link in &links[1..] {
        let keyword =
            if all.syntax.is_python() { link.pieces().next()? } else { else_before(*link)? };
        let text =
            statement.text_with(&[(keyword, if all.syntax.is_python() { "if" } else { "" })]);
        all.add(&BOTH_RUN, link.head(), vec![replace(statement, text)]).dearer(1);
    }
    Some(())
}

fn else_before(link: Node) -> Option<Node> {
    link.parent()?.pieces().find(|piece| piece.text() == "else")
}

/// One `if` after another, or a whole row of them, that should have been one chain.
fn join_to_previous(all: &mut Suggestions, first: Node) {
    let is_open = |one: &Node| {
        one.is_if()
            && links(*one).last().is_some_and(|last| {
                last.children().all(|part| {
                    !part.is(&["else_clause"])
                        && (part.role() != "alternative" || part.is(&["elif_clause"]))
                })
            })
    };
    let row = std::iter::successors(Some(first), |&one| {
        one.next_statement().filter(|next| is_open(&one) && next.is_if())
    });
    let row = Vec::from_iter(row);
    let prefix = if all.syntax.is_python() { "el" } else { "else " };
    for len in [2, row.len()].into_iter().filter(|&len| len >= 2 && len <= row.len()) {
        let later = &row[1..len];
        let keywords = later.iter().filter_map(|one| one.pieces().next());
        let parts = keywords.map(|keyword| replace(keyword, format!("{prefix}if"))).collect();
        let whole = later
            .iter()
            .fold(first.unindented(), |text, one| format!("{text}\n{prefix}{}", one.unindented()));
        let stand_in =
            [rewrite(first, whole)].into_iter().chain(later.iter().map(|&one| remove(one)));
        all.add(&BOTH_RUN, later[0].head(), parts).stand_in = Some(stand_in.collect());
    }
}

fn open_cases(all: &mut Suggestions) {
    let cases = all
        .nodes()
        .filter(|node| node.holds_statements() && !node.is_block() && node.parent().is_some());
    let ends = cases.filter_map(|case| Some((case, *case.statements().last()?)));
    let open = Vec::from_iter(ends.filter(|(_, last)| !last.is_jump()));
    let label = |case: Node| case.text().split(':').next().unwrap_or_default().to_owned();
    for &(case, last) in &open {
        all.add(&FALLS_THROUGH, &label(case), vec![after(last, "break;")]);
    }
    if let [(first, _), _, ..] = open[..] {
        all.add(
            &FALLS_THROUGH,
            &label(first),
            open.iter().map(|&(_, last)| after(last, "break;")).collect(),
        )
        .dearer(1);
    }
}
