//! A recursion that passes Python's own limit.

use spirale_judge::Verdict;
use spirale_judge::causes::cause::Cause;
use spirale_problems::Language::Python;
use spirale_text::lang::Text;

use super::kit::{Context, Edit, Edits, Example, Rule, Suggest, insert};

pub const RULE: Rule = Rule {
    id: "recursion-limit",
    cost: 2,
    hint: Text(
        "Python allows about 1,000 calls inside one another. How many does {} make on a large \
         input?",
        "Python에서는 재귀 호출이 약 1,000단계까지만 가능합니다. 입력이 클 때 {} 함수는 몇 \
         단계까지 들어가나요?",
    ),
    example: Example::new(
        Python,
        "def go(k): go(k + 1)",
        "import sys\nsys.setrecursionlimit(10**6)\ndef go(k): go(k + 1)",
    )
    .crashes(1, "RecursionError")
    .because(|| Cause::Recursion),
    suggest: Suggest::Once(suggest),
};

fn suggest(cx: &Context) -> Edits {
    cx.failed_with(Verdict::Crash)
        .filter(|outcome| cx.is(Python) && outcome.causes.contains(&Cause::Recursion))?;
    let name = cx.on_line(cx.error_line()?).last()?.function()?.child(&["name"])?;
    let limit = insert(0, "import sys\nsys.setrecursionlimit(10**6)\n");
    Some(vec![Edit::new(name.text(), [limit]).naming(name.line())])
}
