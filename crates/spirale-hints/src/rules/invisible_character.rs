//! A character that came with code pasted from a web page, and that no editor shows.

use spirale_problems::Language::Python;
use spirale_text::lang::Text;

use super::kit::{Context, Edit, Edits, Example, Rule, Suggest, splice};

pub const RULE: Rule = Rule {
    id: "invisible-character",
    cost: 1,
    hint: Text(
        "It has a character that looks like a space, or like nothing, and is neither: {}. Code \
         that is pasted from a web page often does. Type the line again.",
        "공백처럼 보이거나 아예 보이지 않는 문자 {} 때문에 시작하지 못합니다. 웹 페이지에서 \
         코드를 복사하면 자주 섞여 들어옵니다. 그 줄을 지우고 직접 다시 입력하세요.",
    ),
    example: Example::new(Python, "n =\u{a0}1", "n = 1")
        .does_not_compile(1, "SyntaxError: invalid non-printable character"),
    suggest: Suggest::Once(suggest),
};

const PLAIN: [(char, &str); 8] = [
    ('\u{a0}', " "),
    ('\u{3000}', " "),
    ('\u{202f}', " "),
    ('\u{200b}', ""),
    ('\u{200c}', ""),
    ('\u{200d}', ""),
    ('\u{2060}', ""),
    ('\u{feff}', ""),
];

fn suggest(cx: &Context) -> Edits {
    replace_characters(cx, &PLAIN, |c| format!("U+{:04X}", c as u32))
}

/// Replaces each character of `table`. `name` gives what the hint calls the first.
pub fn replace_characters(cx: &Context, table: &[(char, &str)], name: fn(char) -> String) -> Edits {
    let line = cx.error_line()?;
    let plain = |(at, c): (usize, char)| Some((at, c, table.iter().find(|row| row.0 == c)?.1));
    let found = Vec::from_iter(cx.tree.code.char_indices().filter_map(plain));
    // One in a comment does no harm, so it takes one on the line that was refused.
    let &(_, first, _) = found.iter().find(|&&(at, ..)| cx.tree.line_at(at) == line)?;
    let parts = found.iter().map(|&(at, c, plain)| splice(at..at + c.len_utf8(), plain));
    Some(vec![Edit::new(&name(first), parts).naming(line)])
}
