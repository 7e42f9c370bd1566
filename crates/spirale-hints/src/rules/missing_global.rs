//! A Python function that assigns to an outer variable without saying so.

use spirale_judge::error_kind::ErrorKind;
use spirale_problems::Language::Python;
use spirale_text::lang::Text;

use super::kit::{Context, Edit, Edits, Example, Rule, Suggest, line_above};

pub const RULE: Rule = Rule {
    id: "missing-global",
    cost: 1,
    hint: Text(
        "To assign to {} in a function makes a new variable of that function. Say that you mean \
         the outer one.",
        "함수 안에서 {} 변수에 대입하면 그 함수만의 새 변수가 생깁니다. 바깥 변수를 쓰겠다고 알려 \
         주어야 합니다.",
    ),
    example: Example::new(
        Python,
        "k = 0\ndef f():\n    k += 1",
        "k = 0\ndef f():\n    global k\n    k += 1",
    )
    .crashes(3, "UnboundLocalError: cannot access local variable 'k'"),
    suggest: Suggest::Once(suggest),
};

fn suggest(cx: &Context) -> Edits {
    let ErrorKind::UnboundLocal(name) = cx.error()? else { return None };
    let function = cx.on_line(cx.error_line()?).last()?.function()?;
    let keyword = if function.function().is_some() { "nonlocal" } else { "global" };
    let first = *function.body()?.statements().first()?;
    Some(vec![Edit::new(name, [line_above(first, &format!("{keyword} {name}"))])])
}
