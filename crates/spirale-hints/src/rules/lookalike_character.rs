//! A word processor's quote or dash, in place of the keyboard's.

use spirale_problems::Language::Python;
use spirale_text::lang::Text;

use super::invisible_character::replace_characters;
use super::kit::{Context, Edits, Example, Rule, Suggest};

pub const RULE: Rule = Rule {
    id: "lookalike-character",
    cost: 1,
    hint: Text(
        "{} only looks like the sign on the keyboard. Code that is pasted from a document often \
         has these. Type it again.",
        "{} 문자는 키보드의 기호와 모양만 비슷합니다. 문서에서 코드를 복사하면 자주 섞여 \
         들어옵니다. 직접 다시 입력하세요.",
    ),
    example: Example::new(Python, "print(“a”)", "print(\"a\")")
        .does_not_compile(1, "SyntaxError: invalid character"),
    suggest: Suggest::Once(suggest),
};

const PLAIN: [(char, &str); 9] = [
    ('“', "\""),
    ('”', "\""),
    ('‘', "'"),
    ('’', "'"),
    ('–', "-"),
    ('−', "-"),
    ('；', ";"),
    ('，', ","),
    ('₩', "\\"),
];

fn suggest(cx: &Context) -> Edits {
    replace_characters(cx, &PLAIN, String::from)
}
