//! A JavaScript `const` that is assigned to.

use spirale_judge::error_kind::ErrorKind;
use spirale_problems::Language::JavaScript;
use spirale_text::lang::Text;

use super::kit::{Context, Edit, Edits, Example, Rule, Suggest, swap};

pub const RULE: Rule = Rule {
    id: "changed-constant",
    cost: 1,
    hint: Text(
        "{} is declared as a constant, and is changed later.",
        "{} 변수를 상수로 선언해 놓고 나중에 값을 바꿉니다.",
    ),
    example: Example::new(JavaScript, "const d = 0;\nd = 1;", "let d = 0;\nd = 1;")
        .crashes(2, "TypeError: Assignment to constant variable."),
    suggest: Suggest::Once(suggest),
};

fn suggest(cx: &Context) -> Edits {
    let written =
        cx.on_line(cx.line_of(&ErrorKind::AssignsConstant)?).filter(|node| node.is_written());
    let variable = written.filter_map(|name| cx.names.get(name)).find(|one| one.is_constant())?;
    let keyword = variable.origin.statement()?.family().find(|node| node.text() == "const")?;
    Some(vec![Edit::new(variable.name, [swap(keyword, "let")])])
}
