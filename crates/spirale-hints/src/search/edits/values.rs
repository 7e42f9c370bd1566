//! The wrong number, variable or function, and a term too many or too few.

use spirale_problems::Language;

use super::suggestions::{Suggestions, is_whole};
use crate::search::candidate::Slip;
use crate::search::edit::replace;
use crate::syntax::{Holds, Node, Variable};

const OFF_BY_ONE: Slip = Slip::new(
    2,
    "Work out {} by hand for the first and the last step: something in it is slightly off.",
    "{} 값을 처음과 마지막 단계에서 직접 계산해 보세요. 조금 어긋나 있습니다.",
);
const NUMBER: Slip = Slip::new(4, "Check the numbers in {}.", "{}에 쓴 수를 확인하세요.");
const VARIABLE: Slip = Slip::new(
    3,
    "Is every variable in {} the one that you mean?",
    "{}에 쓴 변수가 모두 맞는 변수인지 확인하세요.",
);
const CONSTANT: Slip = Slip::new(
    5,
    "Is {} right for every input, or only for some?",
    "{} 부분이 모든 입력에서 맞나요, 일부 입력에서만 맞나요?",
);
const EXTRA_TERM: Slip =
    Slip::new(3, "Does {} need every one of its parts?", "{}에 필요 없는 부분이 있는지 보세요.");
const MISSING_TERM: Slip = Slip::new(
    6,
    "{} leaves something out. Work it out by hand, where the output first goes wrong.",
    "{} 식에 빠진 것이 있습니다. 출력이 처음 틀리는 곳에서 직접 계산해 보세요.",
);
const WRAPS: Slip = Slip::new(
    2,
    "{} keeps growing. What should come after its last value?",
    "{} 값이 계속 커지기만 합니다. 마지막 값 다음에는 무엇이 와야 할까요?",
);
const NEGATIVE: Slip =
    Slip::new(4, "Can a value in {} be negative?", "{}에서 값이 음수일 때도 맞는지 확인하세요.");
const FUNCTION: Slip = Slip::new(
    3,
    "Does the function in {} give what you need?",
    "{}에 쓴 함수가 원하는 값을 주는지 확인하세요.",
);
const ROUNDING: Slip = Slip::new(
    2,
    "Which way does {} round?",
    "{} 식에서 소수점 아래가 어떻게 처리되는지 확인하세요.",
);
const IN_PLACE: Slip = Slip::new(
    1,
    "`reverse` changes its list in place. What does it return in {}?",
    "`reverse`는 리스트 자체를 뒤집습니다. {}에서 그 반환값은 무엇일까요?",
);
const WHICH_SIDE: Slip = Slip::new(
    2,
    "Does {} count the rows, or the columns?",
    "{} 값이 행의 수인지 열의 수인지 확인하세요.",
);
const LAST_NODE: Slip = Slip::new(
    2,
    "With {}, what happens at the list's last node?",
    "{} 조건에서 리스트의 마지막 노드는 어떻게 되나요?",
);

const TWINS: [(&str, &str); 9] = [
    ("max", "min"),
    ("min", "max"),
    ("floor", "ceil"),
    ("ceil", "floor"),
    ("round", "floor"),
    ("round", "ceil"),
    ("pop", "shift"),
    ("pop", "popleft"),
    ("trunc", "floor"),
];

pub fn suggest(all: &mut Suggestions) {
    for node in all.nodes() {
        if all.is_value(node) {
            match node.integer() {
                Some(number) => literal(all, node, number),
                None => worked_out(all, node),
            }
        }
        variable(all, node);
        member(all, node);
        call(all, node);
        modulo(all, node);
        side(all, node);
        if let Some((owner, _)) =
            node.member().filter(|(_, name)| name.text() == "next" && !node.is_written())
        {
            let test =
                node.ancestors().take_while(|outer| !outer.is_statement()).last().unwrap_or(node);
            all.add(&LAST_NODE, test.text(), vec![replace(node, owner.text())]);
        }
    }
}

fn literal(all: &mut Suggestions, node: Node, number: i64) {
    let spelled = |value: i64| {
        if value < 0 && !is_whole(node) { format!("({value})") } else { value.to_string() }
    };
    let is_term = node
        .parent()
        .and_then(Node::arithmetic)
        .is_some_and(|sum| ["+", "-"].contains(&sum.sign()));
    for by in [1, -1] {
        // To drop a term is the plainer way to make it 0.
        if !(is_term && number.saturating_add(by) == 0) {
            all.change(&OFF_BY_ONE, node, spelled(number.saturating_add(by)));
        }
    }
    for other in
        [0, 1, 2, number.saturating_add(2), number.saturating_sub(2), number.saturating_mul(2)]
    {
        all.change(&NUMBER, node, spelled(other));
    }
    let is_in_table =
        node.parent().is_some_and(|list| list.is_list() && list.children().count() > 2);
    for name in all.integers(node).into_iter().filter(|_| !is_in_table) {
        all.change(&CONSTANT, node, name);
        if is_whole(node) {
            for other in ["+ 1", "- 1"] {
                all.change(&CONSTANT, node, format!("{name} {other}")).dearer(2);
            }
        }
    }
}

fn worked_out(all: &mut Suggestions, node: Node) {
    let (text, syntax) = (node.text(), all.syntax);
    let sum = node.arithmetic().filter(|sum| ["+", "-"].contains(&sum.sign()));
    let is_in_sum = node
        .parent()
        .and_then(Node::arithmetic)
        .is_some_and(|sum| ["+", "-"].contains(&sum.sign()));
    if !is_in_sum && sum.is_none_or(|sum| sum.right.integer().is_none()) {
        let operand = if node.arithmetic().is_some() { text.into() } else { node.as_operand() };
        for term in ["+ 1", "- 1"] {
            let dearer = if is_whole(node) { 0 } else { 2 };
            all.change(&OFF_BY_ONE, node, node.fitted_sum(format!("{operand} {term}")))
                .dearer(dearer);
        }
    }
    if let Some(infix) = node.arithmetic() {
        let is_one = infix.right.integer() == Some(1) && sum.is_some();
        all.change(if is_one { &OFF_BY_ONE } else { &EXTRA_TERM }, node, infix.left.text());
        all.change(&EXTRA_TERM, node, infix.right.text()).dearer(1);
    }
    if node.is_name() {
        for constant in ["0", "1"] {
            all.change(&VARIABLE, node, constant).dearer(2);
        }
        all.change(&MISSING_TERM, node, node.fitted_sum(format!("2 * {text}")));
    }
    if !is_whole(node) {
        return;
    }
    let halved = format!("{} {} 2", node.as_operand(), if syntax.is_python() { "//" } else { "/" });
    all.change(
        &MISSING_TERM,
        node,
        if syntax.language == Language::JavaScript {
            syntax.math("floor", &halved)
        } else {
            halved
        },
    );
    if all.can_call("abs", node)
        && node.ancestors().take(2).all(|outer| outer.call_of(&["abs"]).is_none())
    {
        let is_compared = node
            .ancestors()
            .take(2)
            .any(|outer| outer.call_of(&["max"]).is_some() || outer.is_comparing());
        all.change(&NEGATIVE, node, syntax.math("abs", text)).dearer(if is_compared {
            0
        } else {
            3
        });
    }
    for name in all.integers(node) {
        if name == text {
            all.change(&MISSING_TERM, node, format!("{text} * {text}"));
            continue;
        }
        // A triangle's row is as long as its number, and not as the side.
        let is_outer_counter = node.loops().skip(1).any(|outer| {
            all.names.named(name, node).is_some_and(|one| {
                outer.head().contains(&format!("{} ", one.name))
                    || outer.head().contains(&format!("{}=", one.name))
            })
        });
        let is_bound = node.statement().is_some_and(|statement| statement.is_loop());
        if node.is_name() && is_bound && is_outer_counter {
            all.change(&VARIABLE, node, format!("{name} + 1"));
        }
        for sign in ["+", "-"] {
            all.change(&MISSING_TERM, node, format!("{text} {sign} {name}"))
                .dearer(u32::from(sign == "+"));
        }
        if node.is_name() && node.ancestors().all(|outer| outer.subscript().is_none()) {
            all.change(&MISSING_TERM, node, format!("{text} * {name}")).dearer(2);
        }
        // A run may have to stop short, at the steps that are left.
        let is_length = ["value", "right"].contains(&node.role()) && node.loops().next().is_some();
        let is_int = all.names.named(name, node).is_some_and(|one| !one.is_wide());
        if is_length && is_int && all.can_call("min", node) {
            all.change(&MISSING_TERM, node, syntax.math("min", &format!("{text}, {name}")))
                .dearer(1);
        }
    }
}

fn variable(all: &mut Suggestions, node: Node) -> Option<()> {
    let own = all.names.get(node).filter(|own| own.origin != node || all.syntax.is_python())?;
    let is_stored_to = node
        .parent()
        .is_some_and(|parent| parent.target() == Some(node) || parent.is(&["pattern_list"]));
    if matches!(own.holds, Holds::Formula | Holds::Procedure)
        || (node.is_written() && !is_stored_to && all.syntax.is_script)
    {
        return None;
    }
    let is_alike = |other: &&&Variable| {
        let is_same_type = other.type_name == own.type_name
            || (own.holds == Holds::Integer && (other.is_constant() || own.is_constant()));
        let is_array = |one: &Variable| one.origin.parent_is(&["array_declarator"]);
        let is_same_type = is_same_type && is_array(own) == is_array(other);
        let is_known = own.holds != Holds::Other
            || (!own.type_name.is_empty() && own.type_name != "auto")
            || all.syntax.is_script;
        other.name != own.name
            && is_same_type
            && is_known
            && !(node.is_written() && other.is_constant())
    };
    for other in
        Vec::from_iter(all.names.seen_from(node, own.holds).iter().filter(is_alike).copied())
    {
        // `nx` for `ny` is likelier than `count` for `ny`.
        let is_twin = strsim::levenshtein(own.name, other.name) == 1
            || own.origin.line() == other.origin.line();
        all.change(&VARIABLE, node, other.name)
            .dearer(u32::from(!is_twin) + 2 * u32::from(own.holds == Holds::Other));
    }
    Some(())
}

/// `cell.x` for `cell.y`.
fn member(all: &mut Suggestions, node: Node) -> Option<()> {
    let (owner, own) = node.member().filter(|_| all.names.is_number(node))?;
    let is_sibling = |other: &Node| {
        other.member().is_some_and(|(one, _)| one.text() == owner.text())
            && all.names.is_number(*other)
    };
    let mut siblings = Vec::from_iter(all.nodes().filter(is_sibling).map(Node::text));
    siblings.sort_unstable();
    siblings.dedup();
    for sibling in siblings.into_iter().filter(|_| own.text() != "length") {
        all.change(&VARIABLE, node, sibling);
    }
    Some(())
}

fn call(all: &mut Suggestions, node: Node) -> Option<()> {
    let (call, syntax) = (node.call()?, all.syntax);
    let name = call.name.text();
    for (_, twin) in TWINS.iter().filter(|(own, _)| *own == name) {
        let slip = if ["floor", "ceil"].contains(twin) { &ROUNDING } else { &FUNCTION };
        all.change(slip, node, node.text_with(&[(call.name, twin)]));
    }
    if name == "reverse" && syntax.is_python() && !node.parent_is(&["expression_statement"]) {
        all.change(&IN_PLACE, node, format!("{}[::-1]", call.receiver?.text()));
    }
    let [argument] = call.arguments[..] else { return None };
    let quotient = argument.arithmetic().filter(|infix| infix.sign() == "/");
    match name {
        "round" | "int" | "ceil" if syntax.is_python() && quotient.is_some() => {
            all.change(
                &ROUNDING,
                node,
                node.fitted_sum(argument.text_with(&[(quotient?.operator, "//")])),
            );
        }
        "sqrt" if !syntax.is_python() => {
            _ = all.change(&ROUNDING, node, syntax.math("ceil", node.text()))
        }
        "int" if syntax.is_python() && all.tree.code.contains("import math") => {
            all.change(&ROUNDING, node, format!("math.ceil({})", argument.text()));
        }
        "abs" => {
            all.change(&NEGATIVE, node, argument.as_operand());
            if let Some(sum) = node
                .parent()
                .filter(|sum| sum.arithmetic().is_some_and(|infix| infix.sign() == "+"))
            {
                all.change(
                    &NEGATIVE,
                    sum,
                    format!("{} - {}", sum.arithmetic()?.left.text(), argument.as_operand()),
                );
            }
        }
        "reversed" | "sorted" => _ = all.change(&FUNCTION, node, argument.text()),
        "range" => {
            _ = all
                .change(&OFF_BY_ONE, node, format!("range(1, {} + 1)", argument.text()))
                .dearer(1)
        }
        _ => {}
    }
    Some(())
}

/// A direction that counts on past the last, or a digit past 9.
fn modulo(all: &mut Suggestions, node: Node) -> Option<()> {
    let target = node.target().filter(|target| all.names.is_number(*target))?;
    let name = target.text();
    let value = match node.assignment() {
        Some(infix) if infix.sign() == "=" && all.names.is_number(infix.right) => {
            infix.right.as_operand()
        }
        Some(infix) if infix.sign() == "+=" => format!("({name} + {})", infix.right.as_operand()),
        None if node.text().contains("++") && !all.is_value(node) => format!("({name} + 1)"),
        _ => return None,
    };
    let moduli: &[u32] = if target.is_name() { &[4, 3, 10] } else { &[10] };
    for modulus in
        moduli.iter().filter(|_| node.loops().next().is_some() || node.function().is_some())
    {
        all.add(&WRAPS, node.text(), vec![replace(node, format!("{name} = {value} % {modulus}"))]);
    }
    Some(())
}

/// The length of a matrix for that of its row, and the other way round.
fn side(all: &mut Suggestions, node: Node) -> Option<()> {
    let measured = match node.call_of(&["len", "size"]) {
        Some(call) => call.receiver.or(call.arguments.first().copied())?,
        None => node.member().filter(|(_, name)| name.text() == "length")?.0,
    };
    let other = match measured.subscript() {
        Some((matrix, _)) => matrix.text().into(),
        None if all.syntax.is_script || all.names.get(measured)?.holds == Holds::Array(2) => {
            format!("{}[0]", measured.text())
        }
        None => return None,
    };
    all.change(&WHICH_SIDE, node, node.text_with(&[(measured, &other)]));
    Some(())
}
