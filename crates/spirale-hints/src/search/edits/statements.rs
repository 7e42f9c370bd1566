//! A statement that should not be there, or not there.

use spirale_problems::Language;

use super::gaps::{Gap, gaps};
use super::suggestions::Suggestions;
use crate::search::candidate::Slip;
use crate::search::edit::{remove, replace, rewrite};
use crate::syntax::Node;

const NEEDLESS: Slip =
    Slip::new(3, "What would happen without {}?", "{} 문장이 없다면 어떻게 될까요?");
const MISPLACED: Slip = Slip::new(
    3,
    "{} runs at the wrong moment. What must come before it, and what after?",
    "{} 문장이 실행되는 순서가 맞지 않습니다. 어느 문장 뒤에, 어느 문장 앞에 와야 할까요?",
);
const WRONG_DEPTH: Slip = Slip::new(
    2,
    "How often should {} run? Check which loop or branch it is in.",
    "{} 문장은 몇 번 실행되어야 하나요? 어느 반복문이나 조건문 안에 있는지 확인하세요.",
);
const EVERY_OTHER: Slip =
    Slip::new(4, "Should {} really run every time?", "{} 문장을 정말 매번 실행해야 하나요?");
const JUMP: Slip = Slip::new(
    3,
    "Where does the program go on after {}?",
    "{} 다음에 프로그램이 어디서부터 이어서 실행되는지 확인하세요.",
);
const RESULT_LOST: Slip = Slip::new(
    1,
    "Does {} change the list, or only make a new one?",
    "{} 호출은 원래 리스트를 바꾸나요, 새 리스트를 만들기만 하나요?",
);
const ITEM_OR_ITEMS: Slip = Slip::new(
    2,
    "Does {} add one item, or each item of a list?",
    "{} 호출은 값 하나를 넣나요, 리스트의 값을 하나씩 넣나요?",
);

pub fn suggest(all: &mut Suggestions) {
    let gaps = gaps(all.tree);
    for statement in all.statements().filter(|statement| is_movable(*statement)) {
        let is_small = statement.text().lines().count() <= 3;
        let is_needed = statement.is(&["return_statement"]) && !all.syntax.is_script;
        if !is_needed {
            all.add(&NEEDLESS, statement.text(), vec![remove(statement)]).dearer(if is_small {
                0
            } else {
                3
            });
        }
        for &gap in &gaps {
            shift(all, statement, gap);
        }
        jump(all, statement);
        every_other(all, statement);
        statement.expression().and_then(|expression| list_call(all, expression));
    }
}

fn is_movable(statement: Node) -> bool {
    let is_run = statement.syntax().is_script || statement.function().is_some();
    let is_definition = statement.is_function()
        || statement.kind().contains("class")
        || statement.kind().contains("import");
    let is_else_if = statement.role() == "alternative"
        || (statement.parent_is(&["else_clause"]) && statement.is_if());
    is_run
        && !is_definition
        && !is_else_if
        && !statement.is_declaration()
        && !statement.is(&["global_statement"])
}

/// How many blocks lie between a block and one that it is in.
fn depth_in(inner: Node, outer: Node) -> Option<usize> {
    let between = [inner].into_iter().chain(inner.ancestors()).take_while(|node| *node != outer);
    outer.contains(inner).then(|| between.filter(|node| node.is_statement()).count())
}

fn shift(all: &mut Suggestions, statement: Node, gap: Gap) -> Option<()> {
    let (own, there) = (statement.parent()?, gap.holder());
    let stays = statement.contains(gap.anchor) || gap.previous() == Some(statement);
    let may_leave_loops =
        statement.is(&["return_statement"]) && all.syntax.language != Language::Java;
    let is_lost = statement.is_jump()
        && (!gap.is_at_end || (gap.anchor.loops().next().is_none() && !may_leave_loops));
    let leaves_loop =
        statement.family().any(|node| node.is(&["break_statement", "continue_statement"]))
            && !statement.is_loop()
            && gap.anchor.loops().next().is_none();
    if stays
        || is_lost
        || leaves_loop
        || statement.function() != gap.anchor.function()
        || !all.names.carries_over(statement, gap.viewpoint())
    {
        return None;
    }
    let distance = statement.line().abs_diff(gap.anchor.line());
    let is_neighbour = |one: Option<Node>| one.is_some_and(|one| one.contains(statement));
    let (slip, dearer) = if own == there {
        let is_swap = statement.next_statement() == gap.previous()
            || gap.anchor.next_statement() == Some(statement);
        // Of two that change places, the one to name is the one that does more than count.
        let is_plain = statement.expression().and_then(Node::target).is_some_and(Node::is_name);
        (&MISPLACED, u32::from(is_plain) + u32::from(!is_swap))
    } else if let Some(depth @ 1..=2) = depth_in(own, there) {
        let is_beside =
            is_neighbour(gap.previous()) || (!gap.is_at_end && is_neighbour(Some(gap.anchor)));
        (&WRONG_DEPTH, depth as u32 + if is_beside { 0 } else { 4 })
    } else if let Some(depth @ 1..=2) = depth_in(there, own) {
        (&WRONG_DEPTH, depth as u32 + if gap.is_at_edge() && distance <= 12 { 0 } else { 3 })
    } else {
        return None;
    };
    let is_large = statement.text().lines().count() > 3;
    // A test for the end is more often in the wrong loop than any other statement.
    let is_way_out = statement.is_if() && statement.family().any(Node::is_jump);
    let dearer = dearer.saturating_sub(u32::from(is_way_out));
    let parts = vec![remove(statement), gap.filled_with(statement.unindented())];
    (!is_large || dearer <= 1)
        .then(|| _ = all.add(slip, statement.text(), parts).dearer(dearer + u32::from(is_large)))
}

fn jump(all: &mut Suggestions, statement: Node) {
    let others: &[&str] = match statement.kind() {
        "break_statement" if statement.loops().next().is_some() => &["continue"],
        "continue_statement" => &["break"],
        "return_statement" if statement.loops().next().is_some() && all.syntax.is_script => {
            &["break"]
        }
        _ => &[],
    };
    for other in others {
        all.add(&JUMP, statement.text(), vec![replace(statement, all.syntax.statement(other))]);
    }
}

/// A run that grows after every turn, and not after every second.
fn every_other(all: &mut Suggestions, statement: Node) -> Option<()> {
    let change = statement.expression()?;
    let is_count = change.counted().is_some() || change.assignment()?.right.integer() == Some(1);
    let counted = change.target().filter(|_| is_count && statement.loops().next().is_some())?;
    for name in all.integers(statement).into_iter().filter(|name| *name != counted.text()) {
        for rest in [0, 1] {
            let test = format!("{name} % 2 {} {rest}", all.syntax.equal);
            all.add(
                &EVERY_OTHER,
                statement.text(),
                vec![rewrite(statement, all.syntax.if_then(&test, statement.text()))],
            );
        }
    }
    Some(())
}

fn list_call(all: &mut Suggestions, expression: Node) -> Option<()> {
    let call = expression.call()?;
    let (list, argument) = (call.receiver?.text(), call.arguments.first()?);
    let (slip, text) = match (all.syntax.language, call.name.text()) {
        (Language::JavaScript, "concat" | "slice" | "map") => {
            (&RESULT_LOST, format!("{list} = {}", expression.text()))
        }
        (Language::JavaScript, "push") if !argument.is(&["spread_element"]) => {
            (&ITEM_OR_ITEMS, format!("{list}.push(...{})", argument.text()))
        }
        (Language::Python, "append") => {
            (&ITEM_OR_ITEMS, expression.text_with(&[(call.name, "extend")]))
        }
        (Language::Python, "extend") => {
            (&ITEM_OR_ITEMS, expression.text_with(&[(call.name, "append")]))
        }
        _ => return None,
    };
    all.change(slip, expression, text);
    if call.name.text() == "concat" {
        all.change(slip, expression, format!("{list}.push(...{})", argument.text()));
    }
    Some(())
}
