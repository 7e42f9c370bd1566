//! Slips in printing: spaces, line breaks, brackets and debug lines.

use spirale_problems::Language;

use super::gaps::gaps;
use super::suggestions::Suggestions;
use crate::search::candidate::Slip;
use crate::search::edit::{after, remove, replace};
use crate::syntax::Node;

pub const FORMAT: Slip = Slip::new(
    2,
    "Compare {} with the problem's example, character by character.",
    "{} 부분을 문제의 예제와 한 글자씩 비교해 보세요.",
);
const WHOLE_LIST: Slip = Slip::new(
    1,
    "{} prints the list as a list, with its brackets or commas. The judge wants only its items.",
    "{} 호출은 리스트를 괄호나 쉼표와 함께 통째로 출력합니다. 안에 든 값만 출력해야 합니다.",
);
const JOINS_TEXT: Slip = Slip::new(
    1,
    "`join` takes only strings. What is it given in {}?",
    "`join`에는 문자열만 넘길 수 있습니다. {}에서는 무엇을 넘기고 있나요?",
);
const LINE_END: Slip =
    Slip::new(1, "Should {} end the line?", "{} 다음에 줄을 바꾸어야 하는지 확인하세요.");
const NO_LINE_END: Slip = Slip::new(
    2,
    "Nothing ends the line after a row.",
    "한 행을 출력한 뒤에 줄을 바꾸는 곳이 없습니다.",
);
const NOT_ASKED_FOR: Slip = Slip::new(
    2,
    "The judge takes all that is printed as the answer. Does the problem ask for {}?",
    "출력한 것은 모두 답으로 봅니다. {} 출력이 문제에서 요구한 것인가요?",
);
const CHARACTER: Slip = Slip::new(
    1,
    "A character is a number too. Does {} join text, or add?",
    "문자도 수입니다. {} 식은 문자열을 이어 붙이나요, 수를 더하나요?",
);
const UNFLUSHED: Slip = Slip::new(
    1,
    "{} keeps what it is given in a buffer. When does that reach the output?",
    "{} 객체는 받은 내용을 버퍼에 모아 둡니다. 그 내용이 언제 실제로 출력되나요?",
);

const PRINTERS: [&str; 7] = ["print", "println", "printf", "log", "write", "puts", "putchar"];
/// A piece of a string, and what it may have been meant to be.
const MISTYPED: [(&str, &str); 14] = [
    ("\\t", " "),
    (", ", " "),
    (",", " "),
    (",", ""),
    ("\\n", " "),
    ("\\n", ""),
    (" ", ""),
    (" ", "\\n"),
    ("  ", " "),
    ("/n", "\\n"),
    ("%d", "%lld"),
    ("%-", "%"),
    (":<", ":>"),
    ("%0", "%"),
];

pub fn suggest(all: &mut Suggestions) {
    for node in all.nodes() {
        if node.is_string() || node.is(&["char_literal", "character_literal"]) {
            literal(all, node);
        }
        match all.syntax.language {
            Language::Python => python(all, node),
            Language::JavaScript => javascript(all, node),
            Language::Java => java(all, node),
            _ => stream(all, node),
        };
    }
    for statement in all.statements().filter(|statement| prints(*statement)) {
        all.add(&NOT_ASKED_FOR, statement.text(), vec![remove(statement)]);
        in_the_problems_words(all, statement);
    }
    line_ends(all);
}

pub fn prints(statement: Node) -> bool {
    statement.expression().is_some_and(|expression| {
        expression.call_of(&PRINTERS).is_some()
            || expression.text().trim_start_matches("std::").starts_with("cout")
    })
}

fn literal(all: &mut Suggestions, node: Node) -> Option<()> {
    let text = node.text();
    let is_path = text.contains(['/']) && !text.contains("/n")
        || node
            .ancestors()
            .take(2)
            .any(|outer| outer.call_of(&["require", "on", "scanf"]).is_some());
    let start = text
        .find(['"', '\'', '`'])
        .filter(|_| !is_path && text.len() <= 60 && !text.contains('\n'))?;
    let (opening, inner, closing) =
        (&text[..=start], text.get(start + 1..text.len() - 1)?, &text[text.len() - 1..]);
    if !node.is_string() {
        let is_added = node.parent()?.arithmetic().is_some();
        all.change(if is_added { &CHARACTER } else { &FORMAT }, node, format!("\"{inner}\""));
        for other in ["' '", "'\\n'"] {
            all.change(&FORMAT, node, other);
        }
        return Some(());
    }
    let unpadded = unpadded(inner);
    let mut others = vec![
        format!("{inner} "),
        format!("{inner}\\n"),
        inner.trim_end().into(),
        inner.trim_start().into(),
        format!("{} ", unpadded.trim_end()),
        unpadded,
    ];
    others.push(format!("{}\\n", inner.trim_end()));
    others.extend(MISTYPED.iter().map(|(wrong, right)| inner.replace(wrong, right)));
    let code = Vec::from_iter(
        node.children()
            .filter(|part| part.is(&["template_substitution"]))
            .chain(node.family().filter(|part| part.role() == "expression")),
    );
    for other in others.iter().filter(|other| code.iter().all(|part| other.contains(part.text()))) {
        all.change(&FORMAT, node, format!("{opening}{other}{closing}"));
    }
    Some(())
}

/// `%3d` as `%d`, and `{v:3}` as `{v}`.
fn unpadded(format: &str) -> String {
    let mut pieces = format.split(['%', ':']);
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for (piece, sign) in pieces.zip(format.matches(['%', ':'])) {
        let rest = piece.trim_start_matches(|c: char| c.is_ascii_digit() || "<>-".contains(c));
        let is_field_end = sign == ":" && rest.len() < piece.len();
        plain.extend([
            if is_field_end { "" } else { sign },
            if is_field_end { rest.trim_start_matches('d') } else { rest },
        ]);
    }
    plain
}

fn python(all: &mut Suggestions, node: Node) -> Option<()> {
    let call = node.call()?;
    if let ("rjust" | "ljust" | "center" | "zfill", Some(padded)) =
        (call.name.text(), call.receiver)
    {
        all.change(&FORMAT, node, node.text_with(&[(call.name, "rjust")]));
        all.change(&FORMAT, node, padded.text());
    }
    if let ("join", [items]) = (call.name.text(), &call.arguments[..]) {
        let as_text = format!("(map(str, {}))", items.text());
        all.change(&JOINS_TEXT, node, node.text_with(&[(call.list, &as_text)]));
    }
    (call.name.text() == "print").then_some(())?;
    let texts = Vec::from_iter(call.arguments.iter().map(|argument| argument.text()));
    let mut print = |slip, arguments: Vec<&str>| {
        _ = all.change(slip, node, format!("print({})", arguments.join(", ")))
    };
    if let [list] = texts[..] {
        print(&WHOLE_LIST, vec![&format!("*{list}")]);
    }
    for (slip, keyword) in [(&LINE_END, "end"), (&FORMAT, "sep")] {
        let others =
            Vec::from_iter(texts.iter().copied().filter(|text| !text.starts_with(keyword)));
        for value in ["\" \"", "\"\""] {
            print(slip, [others.clone(), vec![&format!("{keyword}={value}")]].concat());
        }
        print(slip, others);
    }
    Some(())
}

fn javascript(all: &mut Suggestions, node: Node) -> Option<()> {
    let call = node.call()?;
    match (call.name.text(), &call.arguments[..]) {
        ("padEnd", _) => _ = all.change(&FORMAT, node, node.text_with(&[(call.name, "padStart")])),
        ("padStart", _) => _ = all.change(&FORMAT, node, call.receiver?.text()),
        ("join" | "toString", []) => {
            _ = all.change(&WHOLE_LIST, node, format!("{}.join(\" \")", call.receiver?.text()))
        }
        ("join", [separator]) if separator.text().contains("\\n") => {
            let rows =
                format!("{}.map((row) => row.join(\" \")).join(\"\\n\")", call.receiver?.text());
            all.change(&WHOLE_LIST, node, rows);
        }
        ("log", [printed]) => {
            let (text, operand) = (printed.text(), printed.as_operand());
            all.change(&WHOLE_LIST, node, format!("console.log({operand}.join(\" \"))"));
            all.change(
                &WHOLE_LIST,
                node,
                format!("console.log({operand}.map((row) => row.join(\" \")).join(\"\\n\"))"),
            );
            for written in [format!("{operand} + \" \""), text.into()] {
                let on_one_line = replace(node, format!("process.stdout.write({written})"));
                all.add(&LINE_END, node.text(), vec![on_one_line.clone()]);
                let row = node.loops().next()?;
                all.add(&LINE_END, node.text(), vec![on_one_line, after(row, "console.log();")])
                    .dearer(1);
            }
        }
        _ => {}
    }
    Some(())
}

fn java(all: &mut Suggestions, node: Node) -> Option<()> {
    if node.is_statement() && node.is_declaration() && node.text().contains("Writer(") {
        let name = node.child(&["declarator"])?.child(&["name"])?.text();
        let last = *node.parent()?.statements().last()?;
        all.add(&UNFLUSHED, name, vec![after(last, format!("{name}.flush();"))]);
    }
    let call = node.call()?;
    let renamed = |name| node.text_with(&[(call.name, name)]);
    match (call.name.text(), &call.arguments[..]) {
        ("print", [_]) => _ = all.change(&LINE_END, node, renamed("println")),
        ("println", [_]) => _ = all.change(&LINE_END, node, renamed("print")),
        ("toString", [_]) => {
            all.change(
                &WHOLE_LIST,
                node,
                format!("{}.replaceAll(\"[\\\\[\\\\],]\", \"\")", node.text()),
            );
        }
        _ => {}
    }
    if let ("print" | "write" | "append" | "println", [printed]) =
        (call.name.text(), &call.arguments[..])
        && all.names.is_number(*printed)
    {
        let slip = if call.name.text() == "write" { &CHARACTER } else { &FORMAT };
        for end in ["\" \"", "\"\\n\""] {
            let (printer, text) =
                (call.name.text().trim_end_matches("ln"), format!("{} + {end}", printed.text()));
            all.change(slip, node, node.text_with(&[(call.name, printer), (*printed, &text)]));
        }
    }
    Some(())
}

/// One `<< item` of a line of C++.
fn stream(all: &mut Suggestions, node: Node) -> Option<()> {
    let statement = node.statement().filter(|statement| prints(*statement))?;
    let infix = node.operation().filter(|infix| infix.sign() == "<<")?;
    let mut change =
        |slip, text: String| _ = all.add(slip, statement.text(), vec![replace(node, text)]);
    let (so_far, item) = (infix.left.text(), infix.right.text().trim_start_matches("std::"));
    match item {
        "endl" => change(&LINE_END, format!("{so_far} << \" \"")),
        "left" => change(&FORMAT, node.text().replace("left", "right")),
        _ => ["\" \"", "\"\\n\""]
            .into_iter()
            .for_each(|end| change(&FORMAT, format!("{} << {end}", node.text()))),
    }
    change(if item == "endl" { &LINE_END } else { &FORMAT }, so_far.into());
    Some(())
}

/// After each loop that prints, or that adds to a text.
fn line_ends(all: &mut Suggestions) {
    for gap in gaps(all.tree) {
        let Some(row) = gap.previous().filter(|one| one.is_loop()) else { continue };
        let Some(inner) = row
            .family()
            .find(|one| prints(*one) || one.text().contains("\" \"") && one.expression().is_some())
        else {
            continue;
        };
        let expression = inner.expression().unwrap_or(inner);
        let builder = expression.family().find(|node| node.is_name()).map_or("", Node::text);
        if all.names.named(builder, inner).is_some() && all.names.named(builder, row).is_none() {
            continue;
        }
        let ending = match all.syntax.language {
            _ if expression.assignment().is_some() => {
                all.syntax.statement(&format!("{builder} += \"\\n\""))
            }
            Language::Python => "print()".into(),
            Language::JavaScript => "console.log();".into(),
            Language::Java if builder == "System" => "System.out.println();".into(),
            Language::Java => format!("{builder}.append(\"\\n\");"),
            _ if expression.call().is_some() => "printf(\"\\n\");".into(),
            _ => format!(
                "{} << \"\\n\";",
                expression.text().split("<<").next().unwrap_or_default().trim()
            ),
        };
        all.add(&NO_LINE_END, row.text(), vec![after(row, ending)]);
    }
}

/// The same values, in the words and the spacing that the problem gives.
fn in_the_problems_words(all: &mut Suggestions, statement: Node) -> Option<()> {
    let expression = statement.expression()?;
    let is_outermost = |node: &Node| {
        !node
            .ancestors()
            .take_while(|outer| *outer != expression)
            .any(|outer| all.names.is_number(outer))
    };
    let values = expression
        .family()
        .skip(1)
        .filter(|node| all.names.is_number(*node) && node.role() != "function")
        .filter(is_outermost);
    let values = Vec::from_iter(values.map(Node::as_operand));
    for pieces in
        all.problem.line_forms().into_iter().filter(|pieces| pieces.len() == values.len() + 1)
    {
        let woven = |slot: &dyn Fn(&str) -> String| {
            let slots = values.iter().map(|value| slot(value)).chain([String::new()]);
            pieces
                .iter()
                .zip(slots)
                .map(|(piece, slot)| piece.replace('\\', "\\\\").replace('"', "\\\"") + &slot)
                .collect::<String>()
        };
        let text = match all.syntax.language {
            Language::Python => format!("print(f\"{}\")", woven(&|value| format!("{{{value}}}"))),
            Language::JavaScript => {
                format!("console.log(`{}`)", woven(&|value| format!("${{{value}}}")))
            }
            Language::Java => {
                format!("System.out.println(\"{}\")", woven(&|value| format!("\" + {value} + \"")))
            }
            _ if expression.call().is_none() => {
                format!("cout << \"{}\\n\"", woven(&|value| format!("\" << {value} << \"")))
            }
            _ => {
                let slot = if expression.text().contains("%ll") { "%lld" } else { "%d" };
                format!("printf(\"{}\\n\", {})", woven(&|_| slot.into()), values.join(", "))
            }
        };
        let text = text.replace(" + \"\")", ")").replace("<< \"\" <<", "<<");
        all.add(&FORMAT, expression.text(), vec![replace(expression, text)]).dearer(1);
    }
    Some(())
}
