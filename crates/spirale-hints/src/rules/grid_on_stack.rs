//! A large C array inside a function.

use spirale_judge::Verdict;
use spirale_judge::error_kind::ErrorKind;
use spirale_problems::Language::C;
use spirale_text::lang::Text;

use super::kit::{Context, Edit, Edits, Example, Rule, Suggest, prefix};
use crate::syntax::{Holds, Variable};

pub const RULE: Rule = Rule {
    id: "grid-on-stack",
    cost: 2,
    hint: Text(
        "{} is inside a function, where there is far less room than outside.",
        "{} 배열이 함수 안에 있습니다. 함수 안에서는 쓸 수 있는 공간이 바깥보다 훨씬 작습니다.",
    ),
    example: Example::new(
        C,
        "void f() { int g[9999][9999]; }",
        "void f() { static int g[9999][9999]; }",
    )
    .crashes(1, "stack-overflow"),
    suggest: Suggest::Once(suggest),
};

fn suggest(cx: &Context) -> Edits {
    cx.failed_with(Verdict::Crash).filter(|_| cx.error() == Some(&ErrorKind::StackOverflow))?;
    let is_local_grid =
        |one: &&Variable| one.holds == Holds::Array(2) && one.origin.function().is_some();
    let grid = cx.names.variables.iter().find(is_local_grid)?;
    Some(vec![Edit::new(grid.name, [prefix(grid.origin.statement()?, "static ")])])
}
