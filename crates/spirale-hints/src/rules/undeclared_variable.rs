//! A variable that is used, and never declared or set.

use spirale_problems::Language::{JavaScript, Python};
use spirale_text::lang::Text;

use super::kit::{Context, Edit, Edits, Example, Rule, Suggest, line_above, prefix, unknown_name};

pub const RULE: Rule = Rule {
    id: "undeclared-variable",
    cost: 3,
    hint: Text(
        "{} is used here, and is not declared or set where this line can see it.",
        "이 줄에서 {} 변수를 쓰는데, 여기서 접근할 수 있는 범위에는 그 변수를 선언하거나 값을 \
         넣은 곳이 없습니다.",
    ),
    example: Example::new(Python, "k += 1", "k = 0\nk += 1")
        .crashes(1, "NameError: name 'k' is not defined"),
    suggest: Suggest::Once(suggest),
};

fn suggest(cx: &Context) -> Edits {
    let name = unknown_name(cx).filter(|name| name.is_name() && name.role() != "function")?;
    let keyword = match cx.syntax.language {
        Python => "",
        JavaScript => "let ",
        _ => "int ",
    };
    let is_assigned =
        name.parent()?.assignment().is_some_and(|infix| infix.left == name && infix.sign() == "=");
    let in_place = is_assigned.then(|| Edit::new(name.text(), [prefix(name, keyword)]));
    let statements = name.ancestors().take_while(|outer| !outer.is_function());
    let outermost = statements.filter(|outer| outer.is_statement()).last()?;
    let above = [0, 1].map(|value| {
        let declaration = cx.syntax.statement(&format!("{keyword}{} = {value}", name.text()));
        Edit::new(name.text(), [line_above(outermost, &declaration)]).naming(name.line())
    });
    Some(in_place.into_iter().chain(above).collect())
}
