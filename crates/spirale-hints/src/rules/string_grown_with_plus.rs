//! A Java string that a loop adds to.

use spirale_judge::Verdict;
use spirale_problems::Language::Java;
use spirale_text::lang::Text;

use super::kit::{Context, Edit, Edits, Example, Rule, Suggest, swap};

pub const RULE: Rule = Rule {
    id: "string-grown-with-plus",
    cost: 2,
    hint: Text(
        "Each time that {} is added to, all of it is copied. What builds a long text quickly?",
        "{} 문자열에 덧붙일 때마다 전체가 복사됩니다. 긴 문자열을 빠르게 만드는 방법을 \
         찾아보세요.",
    ),
    example: Example::new(
        Java,
        "void f() { String s = \"\"; while (t) s += k; }",
        "void f() { StringBuilder s = new StringBuilder(); while (t) s.append(k); }",
    )
    .ends(Verdict::TooSlow),
    suggest: Suggest::Once(suggest),
};

fn suggest(cx: &Context) -> Edits {
    cx.failed_with(Verdict::TooSlow)
        .or(cx.failed_with(Verdict::TooMuchMemory))
        .filter(|_| cx.is(Java))?;
    let stores = cx
        .nodes()
        .filter(|node| node.is_in_loop())
        .filter_map(|node| Some((node, node.assignment()?)));
    let mut stored = stores.clone().filter_map(|(_, infix)| cx.names.get(infix.left));
    let text = stored.find(|one| one.type_name == "String")?;
    let mut parts = Vec::new();
    for (node, infix) in stores.filter(|(_, infix)| infix.left.text() == text.name) {
        let added = match infix.sign() {
            "+=" => infix.right.text(),
            _ => infix.right.text().strip_prefix(text.name)?.trim_start().strip_prefix('+')?,
        };
        parts.push(swap(node, format!("{}.append({})", text.name, added.trim_start())));
    }
    let first = text.first_value()?;
    parts.push(swap(text.origin.statement()?.child(&["type"])?, "StringBuilder"));
    parts.push(swap(first, format!("new StringBuilder({})", first.text().replace("\"\"", ""))));
    Some(vec![Edit::new(text.name, parts)])
}
