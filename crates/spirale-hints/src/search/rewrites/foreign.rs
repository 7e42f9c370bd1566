//! What a source brings from elsewhere: from a web page, from Visual Studio or from Python 2.

use spirale_problems::Language;
use spirale_text::lang::Phrase;
use spirale_text::phrase;

use super::rewriter::{Rewriter, cut, swap};
use crate::search::candidate::Slip;
use crate::syntax::{Node, Patch};

const INVISIBLE: Slip = Slip::new(
    1,
    "It has a character that looks like a space, or like nothing, and is neither: {}. Code that is \
     pasted from a web page often does. Type the line again.",
    "공백처럼 보이거나 아예 보이지 않는 문자 {} 때문에 시작하지 못합니다. 웹 페이지에서 코드를 \
     복사하면 자주 섞여 들어옵니다. 그 줄을 지우고 직접 다시 입력하세요.",
);
const LOOKALIKE: Slip = Slip::new(
    1,
    "{} only looks like the sign on the keyboard. Code that is pasted from a document often has \
     these. Type it again.",
    "{} 문자는 키보드의 기호와 모양만 비슷합니다. 문서에서 코드를 복사하면 자주 섞여 들어옵니다. \
     직접 다시 입력하세요.",
);
const VISUAL_STUDIO: Slip = Slip::new(
    1,
    "The judge compiles with GCC on Linux, and not with Visual Studio.",
    "채점 서버는 Visual Studio가 아니라 Linux의 GCC로 컴파일합니다.",
);
const PYTHON_2: Slip = Slip::new(
    1,
    "{} is Python 2, and the judge runs Python 3.",
    "{} 부분은 Python 2 문법인데, 채점 서버는 Python 3으로 실행합니다.",
);

const UNSEEN: [(char, &str); 8] = [
    ('\u{a0}', " "),
    ('\u{3000}', " "),
    ('\u{202f}', " "),
    ('\u{200b}', ""),
    ('\u{200c}', ""),
    ('\u{200d}', ""),
    ('\u{2060}', ""),
    ('\u{feff}', ""),
];
const LOOKALIKES: [(char, &str); 9] = [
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

pub fn suggest(all: &mut Rewriter) {
    if all.outcome.complaint.is_none() {
        return;
    }
    characters(all, &INVISIBLE, &UNSEEN, |c| format!("U+{:04X}", c as u32));
    characters(all, &LOOKALIKE, &LOOKALIKES, String::from);
    match all.syntax.language {
        Language::C | Language::Cpp => visual_studio(all),
        Language::Python => python_2(all),
        _ => {}
    }
}

fn characters(all: &mut Rewriter, slip: &Slip, table: &[(char, &str)], name: fn(char) -> String) {
    let found = all
        .tree
        .code
        .char_indices()
        .filter_map(|(at, c)| Some((at, table.iter().find(|row| row.0 == c)?)));
    let found = Vec::from_iter(found);
    // One in a comment does no harm, so the line to name is the one that was refused.
    let line_of = |at: usize| all.tree.line_at(at);
    let Some(&(_, &(first, _))) = found.iter().find(|(at, _)| line_of(*at) == all.error_line)
    else {
        return;
    };
    let (line, patches) = (
        all.error_line,
        found.iter().map(|&(at, &(c, plain))| Patch::new(at..at + c.len_utf8(), plain)),
    );
    if let Some(candidate) = all.add(slip, &name(first), patches.collect()) {
        candidate.lines.insert(0, line);
    }
}

fn visual_studio(all: &mut Rewriter) {
    let (patches, mut remarks): (Vec<Patch>, Vec<Phrase>) =
        all.nodes().filter_map(windows_only).unzip();
    remarks.dedup();
    let line = all.error_line;
    if let Some(candidate) = all.add(&VISUAL_STUDIO, "", patches) {
        remarks.insert(0, candidate.nudge.clone());
        candidate.nudge = Phrase::joined(&remarks, " ");
        candidate.lines.sort_by_key(|&own| own != line);
    }
}

fn windows_only(node: Node) -> Option<(Patch, Phrase)> {
    let text = node.text();
    let is_pause = |call: Node| {
        let pauses = call.call_of(&["system"]).is_some()
            && ["pause", "cls"].iter().any(|word| text.to_lowercase().contains(word));
        pauses || call.call_of(&["getch", "_getch"]).is_some()
    };
    let is_own_header =
        ["stdafx.h", "pch.h", "conio.h", "indows.h"].iter().any(|name| text.contains(name));
    if node.is_name() && ["scanf_s", "printf_s", "sscanf_s"].contains(&text) {
        let plain = text.trim_end_matches("_s");
        let remark = phrase!(
            "With GCC, use `{plain}` instead of `{text}`.",
            "GCC에서는 `{text}` 대신 `{plain}` 함수를 씁니다."
        );
        Some((swap(node, plain), remark))
    } else if text == "void"
        && node.role() == "type"
        && node.parent()?.child(&["declarator"])?.text().starts_with("main")
    {
        let remark = phrase!(
            "`main` must return `int`, or the judge takes its exit status for a crash.",
            "`main`의 반환형은 `void`가 아니라 `int`여야 합니다. 그렇지 않으면 종료 코드 때문에 \
             런타임 \
             에러가 \
             납니다."
        );
        Some((swap(node, "int"), remark))
    } else if node.expression().is_some_and(is_pause) {
        let text = text.trim_end_matches(';');
        let remark = phrase!(
            "`{text}` is only for a Windows console.",
            "`{text}` 호출은 Windows 콘솔에서만 쓰는 것입니다."
        );
        Some((cut(node), remark))
    } else if node.is(&["preproc_include"]) && is_own_header {
        let header = node.children().next()?.text();
        Some((
            cut(node),
            phrase!("The judge has no {header} header.", "채점 서버에는 {header} 헤더가 없습니다."),
        ))
    } else {
        None
    }
}

fn python_2(all: &mut Rewriter) {
    let newer =
        |node: Node| match node.text() {
            "raw_input" if node.is_name() => Some("input".into()),
            "xrange" if node.is_name() => Some("range".into()),
            "print" if node.is_name() && node.parent_is(&["expression_statement"]) => {
                Some("print()".into())
            }
            text if node.is(&["print_statement"]) => {
                let items = text["print".len()..].trim();
                Some(items.strip_suffix(',').map_or(format!("print({items})"), |items| {
                    format!("print({items}, end=\" \")")
                }))
            }
            _ => None,
        };
    let old = Vec::from_iter(all.nodes().filter_map(|node| Some((node, newer(node)?))));
    let outermost = old
        .iter()
        .filter(|(node, _)| !node.ancestors().any(|outer| outer.is(&["print_statement"])));
    let patches = outermost.map(|(node, text)| swap(*node, text.replace("xrange", "range")));
    if let Some((first, _)) = old.first() {
        all.add(&PYTHON_2, first.text(), patches.collect());
    }
}
