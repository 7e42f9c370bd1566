//! A name that the compiler or the runtime does not know.

use super::rewriter::{Rewriter, line_above, prefix, swap};
use crate::check::code::{Dialect, Node, Patch};
use crate::check::mend::candidate::Slip;

const MISSPELT: Slip = Slip::new(
    2,
    "The name {} is not defined. Check its spelling, capitals too.",
    "{} 이름을 찾을 수 없습니다. 철자와 대소문자를 확인하세요.",
);
const NOT_IMPORTED: Slip = Slip::new(
    1,
    "{} comes from the standard library, and the program never asks for that part of it.",
    "{} 이름은 표준 라이브러리에 있는데, 그것을 불러오는 줄이 없습니다.",
);
const UNDECLARED: Slip = Slip::new(
    3,
    "{} is used here, and is not declared or set where this line can see it.",
    "이 줄에서 {} 변수를 쓰는데, 여기서 접근할 수 있는 범위에는 그 변수를 선언하거나 값을 넣은 \
     곳이 없습니다.",
);

const UNKNOWN: [&str; 10] = [
    "not defined",
    "undeclared",
    "not declared",
    "cannot find symbol",
    "undefined reference",
    "no attribute",
    "not a function",
    "no member",
    "does not name a type",
    "unknown type name",
];
const COMMON_NAMES: &str = "print range len input int str map list append split True False None \
    rjust join length push console Math floor Number printf scanf main println nextInt String \
    System Scanner size add push_back cout cin endl true false null";
/// A name, and the line that brings it in.
const PYTHON_IMPORTS: [(&str, &str); 7] = [
    ("sys", "import sys"),
    ("math", "import math"),
    ("sqrt", "from math import sqrt"),
    ("ceil", "from math import ceil"),
    ("deque", "from collections import deque"),
    ("stdin", "from sys import stdin"),
    ("List", "from typing import List"),
];
const HEADERS: [(&str, &str); 9] = [
    ("setw", "iomanip"),
    ("vector", "vector"),
    ("memset", "cstring"),
    ("sqrt", "cmath"),
    ("log10", "cmath"),
    ("max", "algorithm"),
    ("cout", "iostream"),
    ("cin", "iostream"),
    ("printf", "cstdio"),
];
const MOST_SPELLINGS: usize = 3;

pub fn suggest(all: &mut Rewriter) {
    let said = Vec::from_iter(all.error.split(|c: char| !c.is_alphanumeric() && c != '_'));
    let is_word =
        |node: &Node| node.kind().ends_with("identifier") && node.children().next().is_none();
    let named = all.nodes().filter(is_word).filter(|node| said.contains(&node.text()));
    // A message may name the owner before the member, and a right spelling after the wrong one.
    let first_clause = all
        .error
        .split([';', '?'])
        .next()
        .unwrap_or_default()
        .split(". Did")
        .next()
        .unwrap_or_default();
    let on_line = named.filter(|node| {
        (node.line() == all.error_line || all.error_line == 0) && first_clause.contains(node.text())
    });
    let Some(name) = on_line.max_by_key(|node| {
        (
            first_clause.rfind(node.text()).map(|at| at + node.text().len()),
            std::cmp::Reverse(node.id),
        )
    }) else {
        return;
    };
    if all.says(&UNKNOWN) {
        import(all, name);
        respell(all, name);
        declare(all, name);
    }
}

fn import(all: &mut Rewriter, name: Node) -> Option<()> {
    let (code, text) = (&all.tree.code, name.text());
    let at_top = |line: String| Patch::insertion(0, line + "\n");
    let patch = match all.dialect {
        Dialect::Python => at_top(PYTHON_IMPORTS.iter().find(|row| row.0 == text)?.1.into()),
        Dialect::JavaScript => ["fs", "readline"]
            .contains(&text)
            .then(|| at_top(format!("const {text} = require(\"{text}\");")))?,
        Dialect::C => ["bool", "true", "false"]
            .contains(&text)
            .then(|| at_top("#include <stdbool.h>".into()))?,
        Dialect::Cpp => {
            let header = HEADERS.iter().find(|row| row.0 == text)?.1;
            match code.contains(&format!("<{header}>")) || code.contains("stdc++") {
                true => line_above(
                    all.tree.root().children().find(|node| !node.is(&["preproc_include"]))?,
                    "using namespace std;",
                ),
                false => at_top(format!("#include <{header}>")),
            }
        }
        Dialect::Java => {
            let is_of_io = ["Reader", "Writer", "Exception"].iter().any(|end| text.ends_with(end));
            let line = format!("import java.{}.*;", if is_of_io { "io" } else { "util" });
            let first =
                all.tree.root().children().find(|node| !node.is(&["package_declaration"]))?;
            let is_class = all.says(&["symbol: class", "variable Arrays"]);
            (is_class && !code.contains(&line)).then(|| line_above(first, &line))?
        }
    };
    all.add(&NOT_IMPORTED, text, vec![patch])?.lines.insert(0, name.line());
    Some(())
}

fn respell(all: &mut Rewriter, name: Node) {
    let wrong = name.text();
    let own = all
        .nodes()
        .filter(|node| node.kind().ends_with("identifier") && node.children().next().is_none());
    let mut known = Vec::from_iter(own.map(Node::text).chain(COMMON_NAMES.split_whitespace()));
    let distance = |other: &str| strsim::osa_distance(&wrong.to_lowercase(), &other.to_lowercase());
    known.retain(|other| *other != wrong && distance(other) <= 1 + wrong.len() / 4);
    known.sort_by_key(|other| (distance(other), *other));
    known.dedup();
    let is_unknown = |node: &Node| {
        node.text() == wrong && node.kind() == name.kind() && all.names.get(*node).is_none()
    };
    let uses = Vec::from_iter(
        [name].into_iter().chain(all.nodes().filter(|node| *node != name).filter(is_unknown)),
    );
    for other in known.into_iter().take(MOST_SPELLINGS) {
        if let Some(candidate) =
            all.add(&MISSPELT, wrong, uses.iter().map(|&one| swap(one, other)).collect())
        {
            // With a name of one letter, any other letter is as near.
            candidate.cost += if distance(other) >= wrong.len() { 2 } else { 0 };
        }
    }
}

fn declare(all: &mut Rewriter, name: Node) -> Option<()> {
    let text = name.text();
    let is_assigned =
        name.parent()?.assignment().is_some_and(|infix| infix.left == name && infix.sign() == "=");
    let outermost = name
        .ancestors()
        .take_while(|outer| !outer.is_function())
        .filter(|outer| outer.is_statement())
        .last()?;
    let keyword = match all.dialect {
        Dialect::Python => "",
        Dialect::JavaScript => "let ",
        _ => "int ",
    };
    if is_assigned && !all.dialect.is_python() {
        all.add(&UNDECLARED, text, vec![prefix(name, keyword)]);
    }
    for value in [0, 1].into_iter().filter(|_| name.is_name() && name.role() != "function") {
        let declaration = all.dialect.statement(&format!("{keyword}{text} = {value}"));
        let candidate = all.add(&UNDECLARED, text, vec![line_above(outermost, &declaration)])?;
        candidate.lines.insert(0, name.line());
    }
    Some(())
}
