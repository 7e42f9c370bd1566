//! Slips in finding the width that numbers are padded to, and in padding them.

use spirale_problems::Language;

use super::printing::prints;
use super::suggestions::Suggestions;
use crate::search::candidate::Slip;
use crate::search::edit::replace;
use crate::syntax::{Holds, Node, Variable};

const LARGEST: Slip = Slip::new(
    2,
    "Is {} always the largest number that is printed?",
    "{} 값이 출력하는 수 가운데 항상 가장 큰가요?",
);
const DIGITS: Slip = Slip::new(
    2,
    "How many digits does {} find in 1, in 10 and in 100?",
    "{} 식으로 1, 10, 100의 자릿수를 구해 보세요.",
);
const NO_LENGTH: Slip = Slip::new(
    2,
    "Text has a length, and a number has none. Which does {} measure?",
    "문자열에는 길이가 있지만 수에는 없습니다. {} 식은 어느 쪽의 길이를 재고 있나요?",
);
const WHICH_SIDE: Slip = Slip::new(
    2,
    "On which side of the number does {} put the spaces?",
    "{} 식은 공백을 수의 어느 쪽에 붙이나요?",
);
const PADS_ONCE: Slip = Slip::new(
    2,
    "`setw` lasts for one number only.",
    "`setw`는 바로 다음에 출력하는 값 하나에만 적용됩니다.",
);

pub fn suggest(all: &mut Suggestions) {
    if !all.problem.is_aligned() {
        return;
    }
    for node in all.nodes() {
        largest(all, node);
        corners(all, node);
        digits(all, node);
        length_of_number(all, node);
        padded_after(all, node);
        setw(all, node);
    }
}

/// The largest of one row, or of the "largest" row, for that of the whole grid.
fn largest(all: &mut Suggestions, node: Node) -> Option<()> {
    let [_] = node.call_of(&["max"]).filter(|_| all.syntax.is_script)?.arguments[..] else {
        return None;
    };
    let is_list = |one: &&Variable| one.holds != Holds::Integer && one.holds != Holds::Formula;
    for grid in all.names.variables.iter().filter(is_list).map(|one| one.name) {
        let whole = match all.syntax.language {
            Language::Python => format!("max(map(max, {grid}))"),
            _ => format!("Math.max(...{grid}.flat())"),
        };
        all.add(&LARGEST, node.text(), vec![replace(node, whole)]);
    }
    Some(())
}

/// A formula's value at one or two corners of the window, for the largest of all four.
fn corners(all: &mut Suggestions, node: Node) -> Option<()> {
    let is_formula = |inner: &Node| {
        inner.call().is_some_and(|call| {
            call.arguments.len() == 2
                && all.names.variables.iter().any(|one| one.name == call.name.text())
        })
    };
    let formula = node
        .family()
        .find(is_formula)
        .filter(|inner| *inner == node || node.call_of(&["max"]).is_some())?;
    let name = formula.call()?.name.text();
    let read = all.names.seen_from(node, Holds::Integer).into_iter().filter(|one| {
        one.first_value().is_none_or(|value| {
            value.text().contains("next")
                || value.text().contains("parse")
                || value.text().contains("split")
        })
    });
    let [top, left, bottom, right] = Vec::from_iter(read.map(|one| one.name).take(4))[..] else {
        return None;
    };
    let [a, b, c, d] = [(top, left), (top, right), (bottom, left), (bottom, right)]
        .map(|(row, col)| format!("{name}({row}, {col})"));
    let max = |arguments: String| all.syntax.math("max", &arguments);
    let text = match all.syntax.is_script {
        true => max(format!("{a}, {b}, {c}, {d}")),
        false => max(format!("{}, {}", max(format!("{a}, {b}")), max(format!("{c}, {d}")))),
    };
    (node.loops().next().is_none() && all.syntax.language != Language::C)
        .then(|| _ = all.add(&LARGEST, node.text(), vec![replace(node, text)]))
}

fn digits(all: &mut Suggestions, node: Node) -> Option<()> {
    let [logarithm] = node.call_of(&["ceil", "round", "int", "floor"])?.arguments[..] else {
        return None;
    };
    let number = logarithm.call_of(&["log10", "log"])?.arguments.first()?.text();
    let text = match all.syntax.language {
        Language::Python => format!("len(str({number}))"),
        _ => node.fitted_sum(format!("{} + 1", all.syntax.math("floor", logarithm.text()))),
    };
    all.add(&DIGITS, node.text(), vec![replace(node, text)]);
    Some(())
}

fn length_of_number(all: &mut Suggestions, node: Node) -> Option<()> {
    let (measured, as_text) = match all.syntax.language {
        Language::Python => (*node.call_of(&["len"])?.arguments.first()?, "str"),
        Language::JavaScript => {
            (node.member().filter(|(_, name)| name.text() == "length")?.0, "String")
        }
        _ => return None,
    };
    let text = node.text_with(&[(measured, &format!("{as_text}({})", measured.text()))]);
    all.add(&NO_LENGTH, node.text(), vec![replace(node, text)]);
    Some(())
}

/// Spaces that are joined on by hand, behind the number.
fn padded_after(all: &mut Suggestions, node: Node) -> Option<()> {
    let joined =
        node.arithmetic().or(node.assignment()).filter(|infix| infix.sign().starts_with('+'))?;
    let (text, spaces) = (joined.left.text(), joined.right.text());
    let assigned = if joined.sign() == "+=" { format!("{text} = ") } else { String::new() };
    let is_blank = spaces.starts_with("\" \"") || spaces.starts_with("' '");
    is_blank.then(|| _ = all.change(&WHICH_SIDE, node, format!("{assigned}{spaces} + {text}")))
}

fn setw(all: &mut Suggestions, node: Node) -> Option<()> {
    let width = node.call_of(&["setw", "width"])?.arguments.first().copied()?;
    for statement in all
        .statements()
        .filter(|statement| prints(*statement) && all.names.carries_over(width, *statement))
    {
        let items = statement.family().filter_map(|link| Some((link, link.operation()?)));
        for (link, infix) in Vec::from_iter(
            items.filter(|(_, infix)| infix.sign() == "<<" && all.names.is_number(infix.right)),
        ) {
            let text = format!(
                "{} << setw({}) << {}",
                infix.left.text(),
                width.text(),
                infix.right.text()
            );
            all.add(&PADS_ONCE, node.text(), vec![replace(link, text)]);
        }
    }
    Some(())
}
