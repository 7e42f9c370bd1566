//! `return`, to end a Python program.

use spirale_judge::error_kind::ErrorKind;
use spirale_problems::Language::Python;
use spirale_text::lang::Text;

use super::kit::{Context, Edit, Edits, Example, Rule, Suggest, swap};

pub const RULE: Rule = Rule {
    id: "return-outside-function",
    cost: 1,
    hint: Text(
        "`return` leaves a function, and this line is in none. What else ends a program?",
        "`return`은 함수를 끝내는데, 이 줄은 함수 밖에 있습니다. 프로그램을 끝내는 다른 방법을 \
         찾아보세요.",
    ),
    example: Example::new(Python, "if k: return", "if k: exit()")
        .does_not_compile(1, "SyntaxError: 'return' outside function"),
    suggest: Suggest::Once(suggest),
};

fn suggest(cx: &Context) -> Edits {
    let returns =
        cx.on_line(cx.line_of(&ErrorKind::ReturnOutsideFunction)?).filter(|node| node.is_return());
    Some(returns.map(|statement| Edit::new("", [swap(statement, "exit()")])).collect())
}
