//! A statement that the program lacks: a count, a reset, a way out, or a copy of one that it has.

use spirale_problems::Language;

use super::gaps::{Gap, gaps};
use super::suggestions::{Suggestions, opposite};
use crate::search::candidate::{Slip, memset};
use crate::search::edit::{before, rewrite};
use crate::syntax::{Holds, Node, Variable};

const UNCHANGED: Slip = Slip::new(
    4,
    "A step is missing here. Which variables should change, and do they all? Compare the other \
     sides.",
    "이 근처에 빠진 문장이 있습니다. 여기서 바뀌어야 하는 변수가 모두 바뀌나요? 다른 변을 처리하는 \
     코드와 비교해 보세요.",
);
const LEFT_OVER: Slip = Slip::new(
    2,
    "What does {} still hold from the round before?",
    "{}에 앞에서 쓰던 값이 그대로 남아 있지 않은지 확인하세요.",
);
const GOES_ON: Slip = Slip::new(
    3,
    "After the branch {} has done its work, the program carries on.",
    "{} 분기에서 할 일을 마친 뒤에도 프로그램이 계속 실행됩니다.",
);
const ALREADY_DONE: Slip = Slip::new(
    3,
    "The work can be finished in the middle of a round, and nothing here checks for that.",
    "한 바퀴를 도는 도중에 일이 끝날 수도 있는데, 여기서는 그것을 확인하지 않습니다.",
);
const NEEDED_TOO: Slip = Slip::new(
    5,
    "Something that the program does elsewhere is needed here too. Think of the very first and the \
     very last cell.",
    "다른 곳에서 하는 일을 여기서도 해야 합니다. 맨 처음 칸과 맨 마지막 칸을 생각해 보세요.",
);
const NO_SIZE: Slip = Slip::new(
    1,
    "The caller learns the result's length from {}, and nothing sets it.",
    "호출한 쪽은 {} 값으로 결과의 길이를 아는데, 그 값을 정해 주는 곳이 없습니다.",
);
const NO_RESULT: Slip = Slip::new(
    1,
    "The judge takes what the function returns, and not what it prints.",
    "채점할 때는 함수가 출력한 것이 아니라 반환한 값을 봅니다.",
);

pub fn suggest(all: &mut Suggestions) {
    for gap in gaps(all.tree) {
        counts(all, gap);
        resets(all, gap);
        ways_out(all, gap);
        copies(all, gap);
        result(all, gap);
    }
    all.statements().filter(|statement| statement.is_loop()).for_each(|one| guard(all, one));
}

/// Where a variable is changed, apart from its first value and from the head of a `for`.
fn changes<'t>(all: &Suggestions<'t>, variable: &Variable) -> impl Iterator<Item = Node<'t>> {
    let is_own = |target: &Node| {
        let root = target.indexed().0;
        root != variable.origin
            && all.names.get(root).is_some_and(|one| one.origin == variable.origin)
    };
    let changes =
        all.nodes().filter(|node| !node.parent_is(&["for_statement"])).filter_map(Node::target);
    Vec::from_iter(changes.filter(is_own)).into_iter()
}

fn counts(all: &mut Suggestions, gap: Gap) {
    let Some(outer) = gap.anchor.loops().last() else { return };
    for variable in all.names.seen_from(gap.viewpoint(), Holds::Integer) {
        let is_loops_own = variable
            .origin
            .ancestors()
            .take_while(|node| !node.is_block())
            .any(|node| node.is_loop() && variable.origin.statement() == Some(node));
        let is_used = outer.family().any(|node| node.is_name() && node.text() == variable.name);
        if is_loops_own || !is_used || variable.is_constant() {
            continue;
        }
        let follows_step = gap
            .previous()
            .is_some_and(|one| one.is_loop() || one.expression().and_then(Node::target).is_some());
        let dearer = u32::from(!gap.is_at_end) + 2 * u32::from(!follows_step);
        for sign in ["+", "-"] {
            all.add(
                &UNCHANGED,
                variable.name,
                vec![gap.filled_with(all.syntax.count(variable.name, sign))],
            )
            .dearer(dearer);
        }
    }
}

fn resets(all: &mut Suggestions, gap: Gap) {
    let Some(inner) = gap.anchor.loops().next() else { return };
    let names = all.names;
    let is_outer = |one: &&Variable| {
        !inner.contains(one.origin)
            && names.named(one.name, gap.anchor).is_some_and(|seen| seen.origin == one.origin)
    };
    for variable in names.variables.iter().filter(is_outer) {
        let may_run_inside =
            |change: Node| inner.contains(change) || change.function() != inner.function();
        if !changes(all, variable).any(may_run_inside) && !is_added_to(inner, variable.name) {
            continue;
        }
        let name = variable.name;
        let reset = match (variable.holds, variable.first_value()) {
            (Holds::Array(_), _) if all.syntax.is_c_family && !variable.type_name.contains('<') => {
                memset(name, 0)
            }
            (_, Some(value))
                if !value.is(&["argument_list", "initializer_list", "array_initializer"])
                    && !variable.is_constant() =>
            {
                all.syntax.statement(&format!("{name} = {}", value.text()))
            }
            (Holds::Integer, None) if !all.syntax.is_script => format!("{name} = 0;"),
            _ => continue,
        };
        let is_start = gap.previous().is_none() && gap.holder().parent() == Some(inner);
        let dearer = match (is_start, gap.is_at_end) {
            (true, _) => 0,
            (_, true) => 1,
            _ => 3,
        };
        let edit = all.add(&LEFT_OVER, name, vec![gap.filled_with(reset)]).dearer(dearer);
        // The line to name is the one that sets it only once.
        edit.named_line = variable.first_value().map(Node::line);
    }
}

fn is_added_to(code: Node, name: &str) -> bool {
    code.family()
        .filter_map(|node| node.call_of(&["append", "push", "push_back", "add"])?.receiver)
        .any(|list| list.text() == name)
}

/// What ends the program, or the function that `at` is in.
fn exit(all: &Suggestions, at: Node) -> Option<&'static str> {
    let function = at.function();
    let returned = function.and_then(|function| function.child(&["type"])).map(Node::text);
    match (all.syntax.language, returned) {
        (Language::Python, _) => Some(if function.is_some() { "return" } else { "exit()" }),
        (Language::JavaScript, _) => {
            Some(if function.is_some() { "return;" } else { "process.exit(0);" })
        }
        (_, Some("void")) => Some("return;"),
        (_, Some("int")) => Some("return 0;"),
        _ => None,
    }
}

/// The tests that keep the loops round a place going, and those that already break out of one.
fn stops<'t>(all: &Suggestions<'t>, at: Node<'t>) -> Vec<String> {
    let conditions = at
        .loops()
        .filter(|one| !one.is(&["for_statement"]) || at.loops().next() != Some(*one))
        .filter_map(Node::condition);
    let going = conditions.filter(|test| test.is_test() && test.is_pure());
    let mut stops =
        Vec::from_iter(going.flat_map(|test| [vec![test], test.terms()].concat()).map(opposite));
    let breaks = all.statements().filter(|one| {
        one.is_if()
            && one
                .body()
                .is_some_and(|body| body.statements().last().is_some_and(|last| last.is_jump()))
    });
    let tests = breaks
        .filter_map(Node::condition)
        .filter(|test| test.is_pure() && all.names.carries_over(*test, at));
    stops.extend(
        tests.filter(|test| test.function() == at.function()).map(|test| test.text().to_owned()),
    );
    stops.dedup();
    stops
}

fn ways_out(all: &mut Suggestions, gap: Gap) {
    let (syntax, is_in_loop) = (all.syntax, gap.anchor.loops().next().is_some());
    let branch =
        gap.anchor.ancestors().take(2).find(|outer| outer.is_if() || outer.is(&["elif_clause"]));
    if let Some(branch) = branch.filter(|_| gap.is_at_end) {
        let jumps = ["break", "continue"]
            .into_iter()
            .filter(|_| is_in_loop)
            .map(|word| syntax.statement(word));
        for jump in jumps.chain(exit(all, gap.anchor).map(String::from)) {
            all.add(&GOES_ON, branch.head(), vec![gap.filled_with(jump)]);
        }
    }
    for stop in if is_in_loop { stops(all, gap.anchor) } else { Vec::new() } {
        let check = syntax.if_then(&stop, &syntax.statement("break"));
        let is_natural = gap.anchor.is_loop() || gap.is_at_edge();
        all.add(&ALREADY_DONE, &stop, vec![gap.filled_with(check)]).dearer(u32::from(!is_natural));
    }
}

/// A side that must be walked only while some of the grid is left.
fn guard(all: &mut Suggestions, side: Node) {
    let tests =
        side.loops().filter_map(Node::condition).filter(|test| test.is_test() && test.is_pure());
    for test in Vec::from_iter(tests.flat_map(Node::terms)) {
        let strict =
            test.comparison().map(|infix| test.text_with(&[(infix.operator, &infix.sign()[..1])]));
        for test in
            [Some(test.text().to_owned()), strict.filter(|_| test.text().contains(['<', '>']))]
                .into_iter()
                .flatten()
        {
            all.add(
                &ALREADY_DONE,
                &test,
                vec![rewrite(side, all.syntax.if_then(&test, &side.unindented()))],
            )
            .dearer(1);
        }
    }
}

fn copies(all: &mut Suggestions, gap: Gap) {
    let is_simple = |statement: Node| statement.expression().and_then(Node::target).is_some();
    let is_worth_copying = |statement: &Node| {
        let is_check = statement.is_if()
            && statement.family().filter(|node| node.is_statement()).skip(1).all(is_simple)
            && statement.text().lines().count() <= 5;
        (is_simple(*statement) || is_check)
            && statement.loops().next().is_some()
            && !statement.contains(gap.anchor)
    };
    let beside_loop =
        gap.anchor.is_loop() && !gap.is_at_end || gap.previous().is_some_and(Node::is_loop);
    let originals = all
        .statements()
        .filter(is_worth_copying)
        .filter(|one| one.function() == gap.anchor.function());
    for original in
        Vec::from_iter(originals.filter(|one| all.names.carries_over(*one, gap.viewpoint())))
    {
        let is_count = original
            .expression()
            .is_some_and(|change| change.counted().is_some() || change.text().ends_with("= 1"));
        let is_near =
            beside_loop || gap.is_at_end || gap.anchor.loops().last() == original.loops().last();
        if is_near && (!is_count || gap.anchor.loops().next().is_none()) {
            let dearer = if beside_loop || gap.is_at_end { 0 } else { 2 };
            all.add(&NEEDED_TOO, original.text(), vec![gap.filled_with(original.unindented())])
                .dearer(dearer);
        }
    }
}

/// A function that does not hand its result back.
fn result(all: &mut Suggestions, gap: Gap) -> Option<()> {
    let function = gap.anchor.function().filter(|_| all.problem.is_function())?;
    if gap.anchor.is(&["return_statement"])
        && all.syntax.language == Language::C
        && function.text().contains("returnSize")
    {
        for name in all.integers(gap.anchor) {
            all.add(
                &NO_SIZE,
                "*returnSize",
                vec![before(gap.anchor, format!("*returnSize = {name};"))],
            );
        }
    } else if gap.is_at_end && all.syntax.is_script && function.body() == Some(gap.holder()) {
        let is_list = |one: &&Variable| {
            one.holds != Holds::Integer
                && one.holds != Holds::Formula
                && function.contains(one.origin)
        };
        for list in all.names.variables.iter().filter(is_list) {
            let text = all.syntax.statement(&format!("return {}", list.name));
            all.add(&NO_RESULT, list.name, vec![gap.filled_with(text)]);
        }
    }
    Some(())
}
