//! A member that Java's `main` uses, and that is not static.

use spirale_judge::error_kind::ErrorKind;
use spirale_problems::Language::Java;
use spirale_text::lang::Text;

use super::kit::{Context, Edit, Edits, Example, Rule, Suggest, prefix};

pub const RULE: Rule = Rule {
    id: "missing-static",
    cost: 1,
    hint: Text(
        "`main` is static, so it can use only what is static too. Is {}?",
        "`main`은 static이라서 static인 것만 바로 쓸 수 있습니다. {} 선언을 확인하세요.",
    ),
    example: Example::new(Java, "class A { int n; }", "class A { static int n; }")
        .does_not_compile(1, "non-static variable n cannot be referenced"),
    suggest: Suggest::Once(suggest),
};

fn suggest(cx: &Context) -> Edits {
    let ErrorKind::NotStatic(name) = cx.error()? else { return None };
    let origin = cx.names.variables.iter().find(|one| one.name == name)?.origin;
    let member = origin.ancestors().find(|outer| outer.parent_is(&["class_body"]))?;
    Some(vec![Edit::new(name, [prefix(member.child(&["type"])?, "static ")])])
}
