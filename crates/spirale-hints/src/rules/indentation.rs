//! A Python line that lines up with no block, or that has tabs among spaces.

use spirale_judge::error_kind::ErrorKind;
use spirale_problems::Language::Python;
use spirale_text::lang::Text;

use super::kit::{Context, Edit, Edits, Example, Rule, Suggest, splice};

pub const RULE: Rule = Rule {
    id: "indentation",
    cost: 2,
    hint: Text(
        "Line this up with the block that it belongs to, with spaces only or tabs only.",
        "이 줄의 들여쓰기를 같은 블록의 줄과 맞추세요. 공백과 탭을 섞어 쓰면 안 됩니다.",
    ),
    example: Example::new(Python, "a = 1\n  b = 2", "a = 1\nb = 2")
        .does_not_compile(2, "IndentationError: unexpected indent"),
    suggest: Suggest::Once(suggest),
};

const MOST_DEPTHS: usize = 4;

fn suggest(cx: &Context) -> Edits {
    let (number, code) = (cx.line_of(&ErrorKind::Indentation)?, &cx.tree.code);
    let lines = cx.lines_up_to(number);
    let (&(start, line), earlier) = lines.split_last()?;
    let tabs = code.match_indices('\t').map(|(at, _)| splice(at..at + 1, "    "));
    let untabbed = code.contains("\n ").then(|| Edit::new("", tabs).naming(number));

    let depth_of = |line: &str| line.len() - line.trim_start().len();
    let above = earlier.iter().filter(|(_, line)| !line.is_empty()).map(|(_, line)| depth_of(line));
    let (mut depths, own) =
        (Vec::from_iter(above.flat_map(|depth| [depth, depth + 4])), depth_of(line));
    depths.sort_by_key(|depth| (depth.abs_diff(own), *depth));
    depths.dedup();
    let reindented = |depth| Edit::new("", [splice(start..start + own, " ".repeat(depth))]);
    Some(untabbed.into_iter().chain(depths.into_iter().take(MOST_DEPTHS).map(reindented)).collect())
}
