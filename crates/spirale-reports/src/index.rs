//! A class on one page, grouped by fault, the commonest first.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::Write;

use spirale_judge::Verdict;
use spirale_problems::Problem;
use spirale_text::html::{document, inline, paragraph};
use spirale_text::lang::Lang;
use spirale_text::{escaped, fitted, printable, say};

use crate::grade::{COLUMNS, Grade};

const STYLE: &str = include_str!("../assets/class.css");
const LONGEST_INPUT: usize = 40;

/// In the order of the page.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    Faulty,
    NotGraded,
    Accepted,
}

pub fn class_index(problem: &Problem, grades: &[Grade], lang: Lang) -> String {
    let mut groups: BTreeMap<(Standing, String), Vec<&Grade>> = BTreeMap::new();
    for grade in grades {
        groups.entry(group_of(grade, lang)).or_default().push(grade);
    }
    let mut groups = Vec::from_iter(&groups);
    groups.sort_by_key(|((standing, _), members)| (standing, Reverse(members.len())));

    let id = &problem.id;
    let title = escaped(&say!(lang, "{id}: the class", "{id} 채점 결과"));
    let (files, accepted) = (
        grades.len(),
        grades.iter().filter(|grade| grade.verdict == Some(Verdict::Accepted)).count(),
    );
    let mut body = format!("<h1>{title}</h1>\n");
    body += &paragraph(&say!(
        lang,
        "{accepted} of {files} accepted.",
        "파일 {files}개 중 {accepted}개가 맞았습니다."
    ));
    for ((standing, heading), members) in groups {
        let class = match standing {
            Standing::Faulty => "faulty",
            Standing::NotGraded => "withheld",
            Standing::Accepted => "accepted",
        };
        let (heading, count) = (inline(heading), members.len());
        let items: String = members.iter().map(|grade| item(grade, lang)).collect();
        let _ = write!(
            body,
            "<section class=\"{class}\">\n<h2><span>{count}</span> \
             {heading}</h2>\n<ul>\n{items}</ul>\n</section>\n"
        );
    }
    document(lang, &title, STYLE, &body, "")
}

/// Programs have the same fault if they have the same causes. Where no cause is proved, the
/// smallest failing input is the best sign of it.
fn group_of(grade: &Grade, lang: Lang) -> (Standing, String) {
    let verdict = grade.verdict_name().get(lang);
    let input = fitted(&grade.input, LONGEST_INPUT);
    match grade.verdict {
        None => (Standing::NotGraded, verdict.into()),
        Some(Verdict::Accepted) => (Standing::Accepted, verdict.into()),
        _ if !grade.cause_ids.is_empty() => {
            (Standing::Faulty, format!("{verdict}: `{}`", grade.cause_ids.replace(' ', "`, `")))
        }
        _ if input.is_empty() => (Standing::Faulty, verdict.into()),
        _ => (
            Standing::Faulty,
            say!(lang, "{verdict}, on the input `{input}`", "{verdict}: 입력이 `{input}`일 때"),
        ),
    }
}

fn item(grade: &Grade, lang: Lang) -> String {
    let name = escaped(&printable(&grade.name));
    let mut item = match &grade.page {
        Some(page) => format!("<li><a href=\"{}\">{name}</a>", escaped(page)),
        None => format!("<li><b>{name}</b>"),
    };
    if grade.is_faulty() {
        let _ = write!(item, " <small>{}/{}</small>", grade.passed, grade.cases);
    }
    let (finding, [.., hint, error]) = (grade.finding.get(lang), COLUMNS);
    item.extend((!finding.is_empty()).then(|| paragraph(finding)));
    for (label, remark) in [(error, grade.error.get(lang)), (hint, grade.hint.get(lang))] {
        if !remark.is_empty() {
            let _ = write!(item, "<p><small>{}</small> {}</p>", label.get(lang), inline(remark));
        }
    }
    item + "</li>\n"
}
