//! The wrong sign, or the right signs in the wrong groups.

use spirale_problems::Language;

use super::suggestions::Suggestions;
use crate::search::candidate::{ASSIGNS, Slip};
use crate::search::edit::replace;
use crate::syntax::{Infix, Node};

const BOUNDARY: Slip = Slip::new(
    1,
    "In {}, what should happen when the two sides are equal?",
    "{}에서 양쪽 값이 같을 때는 어떻게 되어야 할까요?",
);
const COMPARISON: Slip = Slip::new(
    3,
    "Is {} true at just the moments that you mean?",
    "{} 조건이 정말 원하는 때에만 참이 되나요?",
);
const SIGN: Slip = Slip::new(2, "Check the signs in {}.", "{}의 부호를 확인하세요.");
const OPERATOR: Slip =
    Slip::new(4, "Check each operator in {}.", "{}의 연산자를 하나씩 확인하세요.");
const DIVISION: Slip =
    Slip::new(1, "Is {} always a whole number?", "{}의 결과가 항상 정수인지 확인하세요.");
const CARET: Slip = Slip::new(
    1,
    "`^` is not a power here. Look up what {} really works out.",
    "`^`는 거듭제곱이 아닙니다. {} 식이 실제로 무엇을 계산하는지 찾아보세요.",
);
const SHIFT: Slip = Slip::new(
    2,
    "Bit operators keep only 32 bits. How large can {} get?",
    "비트 연산은 32비트까지만 계산합니다. {} 값이 얼마나 커질 수 있나요?",
);
const LOGIC: Slip = Slip::new(
    2,
    "Must all the tests in {} hold, or is one enough?",
    "{}의 조건이 모두 참이어야 하나요, 하나만 참이어도 되나요?",
);
const POINTER: Slip = Slip::new(
    2,
    "Does {} change the pointer, or the number that it points to?",
    "{} 문장은 포인터를 바꾸나요, 포인터가 가리키는 값을 바꾸나요?",
);
const ACCUMULATES: Slip = Slip::new(
    3,
    "Should {} replace the old value, or add to it?",
    "{}에서 원래 값을 덮어써야 하나요, 원래 값에 더해야 하나요?",
);
const BACK_TO_FRONT: Slip = Slip::new(
    1,
    "Check the order of the symbols in {}: it does not add to the old value, or take from it.",
    "{}의 기호 순서를 보세요. 원래 값에 더하거나 빼는 식이 아닙니다.",
);
const WHEN_COUNTED: Slip = Slip::new(
    2,
    "In {}, is the value used before it changes, or after?",
    "{}에서는 바뀌기 전의 값을 사용하나요, 바뀐 뒤의 값을 사용하나요?",
);
const GROUPING: Slip =
    Slip::new(3, "In which order is {} worked out?", "{} 식이 어떤 순서로 계산되는지 따져 보세요.");
const CHAIN: Slip = Slip::new(
    1,
    "{} does not test a range: the first comparison's result is what the second compares.",
    "{} 식은 범위를 검사하지 않습니다. 앞 비교의 결과(참, 거짓)를 다시 비교할 뿐입니다.",
);

pub fn suggest(all: &mut Suggestions) {
    for node in all.nodes() {
        if node.is_comparing_sign() {
            comparison(all, node);
        }
        node.operation().inspect(|&infix| operation(all, node, infix));
        node.assignment().inspect(|&infix| assignment(all, node, infix));
        node.counted().inspect(|&counted| count(all, node, counted));
        if let Some(inner) = node.negated() {
            all.change(&SIGN, node, inner.text());
        } else if all.is_value(node)
            && node.integer() != Some(0)
            && !follows_sign(node)
            && node.counted().is_none()
        {
            let negated =
                node.integer().map_or(format!("-{}", node.as_operand()), |n| (-n).to_string());
            all.change(&SIGN, node, negated).dearer(if node.integer().is_some() { 1 } else { 2 });
        }
        node.denied().inspect(|inner| {
            _ = all.add(&COMPARISON, node.text(), vec![replace(node, inner.text())])
        });
        if let Some(other) =
            [("True", "False"), ("False", "True"), ("true", "false"), ("false", "true")]
                .into_iter()
                .find(|(word, _)| {
                    node.text() == *word
                        && node.is(&["true", "false"])
                        && node.loops().all(|one| one.condition() != Some(node))
                })
        {
            all.change(&COMPARISON, node, other.1);
        }
    }
}

fn follows_sign(node: Node) -> bool {
    let infix = node.parent().and_then(Node::arithmetic);
    infix.is_some_and(|infix| infix.right == node && ["+", "-"].contains(&infix.sign()))
}

fn comparison(all: &mut Suggestions, sign: Node) {
    let is_of_numbers =
        sign.parent().is_some_and(|test| test.children().all(|side| all.names.is_number(side)));
    let (equal, unequal) = (all.syntax.equal, all.syntax.unequal);
    let is_order = sign.text().starts_with(['<', '>']);
    for other in ["<", "<=", ">", ">=", &equal, &unequal] {
        if other[..1] == sign.text()[..1] && is_order {
            all.change(&BOUNDARY, sign, other);
        } else if other[..1] != sign.text()[..1]
            && (is_of_numbers || is_order || other.starts_with(['=', '!']))
        {
            // A test for one value suits few inputs, and is seldom what was meant.
            all.change(&COMPARISON, sign, other)
                .dearer(u32::from(is_order && other.starts_with(['=', '!'])));
        }
    }
}

fn operation(all: &mut Suggestions, node: Node, infix: Infix) {
    let Infix { left, operator, right } = infix;
    let (syntax, is_number) = (all.syntax, all.names.is_number(node));
    let whole_division = if syntax.is_python() { "//" } else { "/" };
    match infix.sign() {
        "+" if is_number => _ = all.change(&SIGN, operator, "-"),
        "-" if is_number || syntax.is_script => _ = all.change(&SIGN, operator, "+"),
        "/" if node
            .ancestors()
            .take(2)
            .any(|outer| outer.call_of(&["round", "int", "floor"]).is_some()) => {}
        "/" if syntax.is_python() => _ = all.change(&DIVISION, operator, "//"),
        "/" if syntax.language == Language::JavaScript => {
            all.change(&DIVISION, node, syntax.math("floor", node.text()));
        }
        "^" if syntax.is_script => _ = all.change(&CARET, operator, "**"),
        "^" if right.integer() == Some(2) => {
            all.change(&CARET, node, format!("{0} * {0}", left.as_operand()));
        }
        "<<" | ">>" if syntax.language != Language::Cpp && right.integer() == Some(1) => {
            let text = match infix.sign() {
                "<<" => format!("{} * 2", left.as_operand()),
                _ if syntax.language == Language::JavaScript => {
                    format!("Math.floor({} / 2)", left.as_operand())
                }
                _ => return,
            };
            all.change(&SHIFT, node, text);
        }
        "&" => _ = all.change(&LOGIC, operator, syntax.and),
        "|" => _ = all.change(&LOGIC, operator, syntax.or),
        "==" | "===" if node.parent_is(&["expression_statement"]) => {
            _ = all.change(&ASSIGNS, operator, "=")
        }
        _ => {}
    }
    if is_number {
        let is_power = syntax.is_script && right.integer() == Some(2);
        for other in
            ["+", "-", "*", whole_division, "%"].into_iter().chain(is_power.then_some("**"))
        {
            all.change(&OPERATOR, operator, other)
                .dearer(u32::from(infix.sign().len() == 1 && other == "%"));
        }
        if ["-", "/", "//", "%"].contains(&infix.sign()) {
            let swapped = format!("{} {} {}", right.as_operand(), infix.sign(), left.as_operand());
            all.change(&SIGN, node, swapped).dearer(1);
        }
    }
    node.logic().inspect(|_| logic(all, node, infix));
    node.arithmetic().inspect(|_| regroup(all, node, infix));
    if let Some((inner, _)) =
        left.comparison().zip(node.comparison()).filter(|_| !syntax.is_python())
    {
        let second = format!("{} {} {}", inner.right.text(), infix.sign(), right.text());
        all.change(&CHAIN, node, format!("{} && {second}", left.text()));
    }
}

fn logic(all: &mut Suggestions, node: Node, infix: Infix) {
    let syntax = all.syntax;
    let other = if infix.sign() == syntax.and { syntax.or } else { syntax.and };
    let whole = node.ancestors().take_while(|outer| outer.logic().is_some()).last().unwrap_or(node);
    // The whole test is the site, since the new sign binds differently.
    all.add(
        &LOGIC,
        whole.text(),
        vec![replace(whole, whole.text_with(&[(infix.operator, other)]))],
    );
    if whole == node && node.terms().len() > 2 {
        let terms = Vec::from_iter(node.terms().into_iter().map(Node::text));
        all.add(&LOGIC, node.text(), vec![replace(node, terms.join(&format!(" {other} ")))]);
    }
    for (inner, outer) in [(infix.left, infix.right), (infix.right, infix.left)] {
        let Some(nested) = inner.logic().filter(|nested| nested.sign() != infix.sign()) else {
            continue;
        };
        let (first, second, sign) = (nested.left.text(), nested.right.text(), infix.sign());
        let text = match inner == infix.left {
            true => format!("{first} {} ({second} {sign} {})", nested.sign(), outer.text()),
            false => format!("({} {sign} {first}) {} {second}", outer.text(), nested.sign()),
        };
        all.add(&GROUPING, node.text(), vec![replace(node, text)]);
    }
}

fn regroup(all: &mut Suggestions, node: Node, Infix { left, operator, right }: Infix) {
    let sign = operator.text();
    if let Some(inner) = left.arithmetic().filter(|inner| all.names.is_number(inner.right)) {
        let is_same =
            inner.sign() == sign && all.names.is_number(node) && ["+", "*"].contains(&sign);
        let text = format!(
            "{} {} ({} {sign} {})",
            inner.left.text(),
            inner.sign(),
            inner.right.text(),
            right.text()
        );
        if ["/", "//"].contains(&inner.sign()) && sign == "*" {
            let (dividend, divisor) = (inner.left.text(), inner.right.text());
            let divided_last = format!("{dividend} * {} {} {divisor}", right.text(), inner.sign());
            all.add(&GROUPING, node.text(), vec![replace(node, divided_last)]);
        }
        if !is_same && all.names.is_number(right) {
            all.add(&GROUPING, node.text(), vec![replace(node, text)]);
        }
    }
    if let Some(inner) = right.arithmetic().filter(|_| all.names.is_number(node)) {
        let text = format!(
            "({} {sign} {}) {} {}",
            left.text(),
            inner.left.text(),
            inner.sign(),
            inner.right.text()
        );
        all.add(&GROUPING, node.text(), vec![replace(node, text)]);
    }
    for side in [left, right]
        .into_iter()
        .filter(|side| side.is_parenthesised() && all.names.is_number(node))
    {
        let text = node.text_with(&[(side, side.without_parentheses().text())]);
        all.add(&GROUPING, node.text(), vec![replace(node, node.fitted_sum(text))]).dearer(1);
    }
}

fn assignment(all: &mut Suggestions, node: Node, Infix { left, operator, right }: Infix) {
    let is_tested = node
        .ancestors()
        .take_while(|outer| !outer.is_statement())
        .chain([node])
        .any(|outer| outer.role() == "condition");
    let is_number = all.names.is_number(left);
    match operator.text() {
        "=" if right.is(&["pointer_expression"])
            && right.text().starts_with('&')
            && left.is_name() =>
        {
            all.change(&POINTER, node, format!("*{} = {}", left.text(), &right.text()[1..]));
        }
        "=" if is_tested => _ = all.change(&ASSIGNS, operator, "=="),
        "=" if right.text().starts_with(['+', '-'])
            && operator.span().end == right.span().start =>
        {
            let (sign, rest) = right.text().split_at(1);
            let text = format!("{} {sign}= {}", left.text(), rest.trim_start());
            let is_spaced = rest.starts_with(' ') || sign == "+";
            all.change(if is_spaced { &BACK_TO_FRONT } else { &ACCUMULATES }, node, text);
        }
        "=" if node.loops().next().is_some()
            && !node.parent_is(&["for_statement", "assignment"]) =>
        {
            let may_add = is_number || all.syntax.is_script;
            let is_plain = left.is_name() || left.subscript().is_some();
            for other in ["+=", "-="].into_iter().filter(|_| may_add && is_plain) {
                all.change(&ACCUMULATES, operator, other).dearer(u32::from(other == "-="));
            }
        }
        "+=" | "-=" | "*=" | "/=" | "//=" | "%=" if is_number || all.syntax.is_script => {
            all.change(&SIGN, operator, if operator.text() == "+=" { "-=" } else { "+=" });
            all.change(&ACCUMULATES, operator, "=");
            all.change(&OPERATOR, operator, "*=");
            all.change(&OPERATOR, operator, if all.syntax.is_python() { "//=" } else { "/=" });
        }
        _ => {}
    }
}

fn count(all: &mut Suggestions, node: Node, counted: Node) {
    let (name, is_prefix) = (counted.text(), !node.text().ends_with(['+', '-']));
    let (same, other) = if node.text().contains("++") { ("++", "--") } else { ("--", "++") };
    let written =
        |sign, is_prefix| if is_prefix { format!("{sign}{name}") } else { format!("{name}{sign}") };
    all.change(&SIGN, node, written(other, is_prefix));
    if all.is_value(node) {
        all.change(&WHEN_COUNTED, node, written(same, !is_prefix));
        all.change(&WHEN_COUNTED, node, name).dearer(1);
    } else {
        all.change(&OPERATOR, node, format!("{name} {}= 2", &same[..1])).dearer(3);
    }
}
