//! A sign or a keyword as another language spells it.

use spirale_problems::Language::Python;
use spirale_text::lang::Text;

use super::kit::{Context, Edit, Edits, Example, Rule, Suggest, splice};

pub const RULE: Rule = Rule {
    id: "other-languages-sign",
    cost: 1,
    hint: Text(
        "This language does not write {} that way.",
        "이 언어에서는 {} 부분을 그렇게 쓰지 않습니다.",
    ),
    example: Example::new(Python, "if a && b: pass", "if a and b: pass")
        .does_not_compile(1, "SyntaxError: invalid syntax"),
    suggest: Suggest::Once(suggest),
};

const PYTHON_SPELLINGS: [(&str, &str); 9] = [
    ("else if", "elif"),
    ("elseif", "elif"),
    ("&&", "and"),
    ("||", "or"),
    ("++", " += 1"),
    ("--", " -= 1"),
    ("=<", "<="),
    ("=>", ">="),
    ("!", "not "),
];
const OTHER_SPELLINGS: [(&str, &str); 5] =
    [("elif", "else if"), ("=<", "<="), ("=>", ">="), (" and ", " && "), (" or ", " || ")];

fn suggest(cx: &Context) -> Edits {
    let (code, (start, line)) = (&cx.tree.code, cx.lines_up_to(cx.unparsed_line()?).pop()?);
    let respell = |&(wrong, right): &(&str, &str)| {
        let places = code.match_indices(wrong).map(|(at, _)| at);
        let places =
            Vec::from_iter(places.filter(|&at| at >= start && !code[at..].starts_with("!=")));
        let parts = places.iter().map(|&at| splice(at..at + wrong.len(), right));
        (*places.first()? < start + line.len()).then(|| Edit::new(wrong.trim(), parts))
    };
    let spellings = if cx.is(Python) { &PYTHON_SPELLINGS[..] } else { &OTHER_SPELLINGS[..] };
    Some(spellings.iter().filter_map(respell).collect())
}
