//! A sign that is missing or is another language's, and a line at the wrong depth.

use spirale_problems::Language;

use super::rewriter::{Rewriter, prefix, swap};
use crate::search::candidate::{ASSIGNS, Slip};
use crate::syntax::{Patch, Syntax, Tree, patched};

const SIGN_MISSING: Slip = Slip::new(
    2,
    "Count the brackets in this line, and look at how it ends.",
    "이 줄의 괄호 짝을 세어 보고, 줄이 어떻게 끝나는지도 보세요.",
);
const OTHER_LANGUAGE: Slip = Slip::new(
    1,
    "This language does not write {} that way.",
    "이 언어에서는 {} 부분을 그렇게 쓰지 않습니다.",
);
const DEPTH: Slip = Slip::new(
    2,
    "Line this up with the block that it belongs to, with spaces only or tabs only.",
    "이 줄의 들여쓰기를 같은 블록의 줄과 맞추세요. 공백과 탭을 섞어 쓰면 안 됩니다.",
);
const NO_FUNCTION: Slip = Slip::new(
    1,
    "`return` leaves a function, and this line is in none. What else ends a program?",
    "`return`은 함수를 끝내는데, 이 줄은 함수 밖에 있습니다. 프로그램을 끝내는 다른 방법을 \
     찾아보세요.",
);
const RUNS_ON: Slip = Slip::new(
    1,
    "With no semicolon, a line that starts with a bracket goes on from the line before it.",
    "세미콜론이 없으면, 괄호로 시작하는 줄은 앞 줄에 이어지는 식이 됩니다.",
);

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
const MOST_SIGNS: usize = 3;

pub fn suggest(all: &mut Rewriter) {
    runs_on(all);
    if !all.does_not_compile() || all.error_line == 0 {
        return;
    }
    let code = &all.tree.code;
    let mut starts = vec![0];
    starts.extend(code.match_indices('\n').map(|(at, _)| at + 1));
    let lines = Vec::from_iter(
        starts.iter().zip(code.split('\n')).map(|(&start, text)| Line { start, text }),
    );
    let lines = &lines[..all.error_line.min(lines.len())];
    if all.says(&["'return' outside"]) {
        for word in all.on_error_line().filter(|node| node.is(&["return_statement"])) {
            all.add(&NO_FUNCTION, "", vec![swap(word, "exit()")]);
        }
    } else if all.says(&["IndentationError", "TabError"]) {
        indentation(all, lines);
    } else if all.tree.flaws > 0 || all.says(&["SyntaxError"]) {
        lines.last().inspect(|line| spellings(all, line));
        signs(all, lines);
    }
}

struct Line<'t> {
    start: usize,
    text: &'t str,
}

impl Line<'_> {
    /// Without its comment.
    fn code(&self, syntax: &'static Syntax) -> &str {
        let comment = if syntax.is_python() { "#" } else { "//" };
        self.text.split(comment).next().unwrap_or_default().trim_end()
    }

    fn depth(&self) -> usize {
        self.text.len() - self.text.trim_start().len()
    }
}

fn runs_on(all: &mut Rewriter) {
    let is_opening = |text: &str| ["[", "("].contains(&text);
    for bracket in
        all.nodes().filter(|node| is_opening(node.text()) && node.lead().trim().is_empty())
    {
        let continues = bracket.ancestors().take(2).any(|outer| {
            (outer.subscript().is_some() || outer.call().is_some()) && outer.line() < bracket.line()
        });
        if continues && all.syntax.language == Language::JavaScript {
            all.add(&RUNS_ON, "", vec![prefix(bracket, ";")]);
        }
    }
}

fn spellings(all: &mut Rewriter, line: &Line) {
    let (is_python, code) = (all.syntax.is_python(), line.code(all.syntax));
    for (wrong, right) in if is_python { &PYTHON_SPELLINGS[..] } else { &OTHER_SPELLINGS[..] } {
        let is_meant =
            |&(at, _): &(usize, &str)| !all.tree.code[at..].starts_with("!=") && at >= line.start;
        let places = all.tree.code.match_indices(wrong).filter(is_meant);
        let patches =
            Vec::from_iter(places.map(|(at, _)| Patch::new(at..at + wrong.len(), *right)));
        if patches.first().is_some_and(|first| first.span.start < line.start + code.len()) {
            all.add(&OTHER_LANGUAGE, wrong.trim(), patches);
        }
    }
    let is_test = ["if ", "elif ", "while "].iter().any(|word| code.trim_start().starts_with(word));
    let is_lone = |&at: &usize| {
        !code[..at].ends_with(['=', '<', '>', '!']) && !code[at + 1..].starts_with('=')
    };
    let lone = code.match_indices('=').map(|(at, _)| at).filter(is_lone);
    let patches = Vec::from_iter(lone.map(|at| Patch::insertion(line.start + at, "=")));
    if is_test || !is_python {
        all.add(&ASSIGNS, code.trim(), patches);
    }
}

/// One sign more or less, near the error, after which the source parses.
fn signs(all: &mut Rewriter, lines: &[Line]) {
    let syntax = all.syntax;
    let near = lines.iter().rev().filter(|line| !line.code(syntax).trim().is_empty()).take(2);
    let mut patches = Vec::new();
    for line in near {
        let (code, end) = (line.code(syntax), line.start + line.code(syntax).len());
        let closer = if syntax.is_python() { ":" } else { ";" };
        patches.extend([closer, ")", "]"].map(|sign| Patch::insertion(end, sign)));
        for (at, sign) in code.rmatch_indices([')', ']', '(', '[', ';', ':', ',', '{', '}']) {
            let at = line.start + at;
            patches.extend([")", "]"].map(|missing| Patch::insertion(at, missing)));
            patches.push(Patch::new(at..at + 1, ""));
            patches.extend((sign == ",").then(|| Patch::new(at..at + 1, ";")));
        }
        patches.extend((!syntax.is_python()).then(|| Patch::insertion(end, "\n}")));
    }
    let flaws = |code: &str| Tree::parse(syntax, code).map_or(usize::MAX, |tree| tree.flaws);
    let before = all.tree.flaws;
    let scored = patches
        .into_iter()
        .filter_map(|patch| Some((flaws(&patched(&all.tree.code, vec![patch.clone()])?), patch)));
    let mut better = Vec::from_iter(scored.filter(|(flaws, _)| *flaws < before));
    better.sort_by_key(|(flaws, _)| *flaws);
    for (_, patch) in better.into_iter().take(MOST_SIGNS) {
        all.add(&SIGN_MISSING, "", vec![patch]);
    }
}

fn indentation(all: &mut Rewriter, lines: &[Line]) {
    let [earlier @ .., line] = lines else { return };
    let tabs = all.tree.code.match_indices('\t').map(|(at, _)| Patch::new(at..at + 1, "    "));
    let number = all.error_line;
    if all.tree.code.contains("\n ")
        && let Some(candidate) = all.add(&DEPTH, "", tabs.collect())
    {
        candidate.lines.insert(0, number);
    }
    let written = earlier.iter().rev().filter(|line| !line.code(all.syntax).trim().is_empty());
    let mut depths = Vec::from_iter(written.flat_map(|line| [line.depth(), line.depth() + 4]));
    depths.sort_by_key(|depth| (depth.abs_diff(line.depth()), *depth));
    depths.dedup();
    for depth in depths.into_iter().take(4) {
        all.add(
            &DEPTH,
            "",
            vec![Patch::new(line.start..line.start + line.depth(), " ".repeat(depth))],
        );
    }
}
