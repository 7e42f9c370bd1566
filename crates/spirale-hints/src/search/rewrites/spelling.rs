//! A name that the compiler or the runtime does not know.

use spirale_judge::causes::cause::Cause;
use spirale_problems::Language;

use super::rewriter::{Rewriter, line_above, prefix, swap};
use crate::search::candidate::Slip;
use crate::syntax::{Node, Patch};

const MISSPELT: Slip = Slip::new(
    1,
    "The name {} is not defined. Check its spelling, capitals too.",
    "{} 이름을 찾을 수 없습니다. 철자와 대소문자를 확인하세요.",
);
const NOT_IMPORTED: Slip = Slip::new(
    1,
    "{} comes from the standard library, and the program never asks for that part of it.",
    "{} 이름은 표준 라이브러리에 있는데, 그것을 불러오는 줄이 없습니다.",
);
const NO_OBJECT: Slip = Slip::new(
    1,
    "{} belongs to the class. How does a method name what belongs to its own object?",
    "{} 이름은 클래스에 속합니다. 메서드 안에서 자기 객체의 것을 가리키려면 어떻게 써야 하나요?",
);
const NOT_THE_JUDGES: Slip = Slip::new(
    1,
    "The judge calls the function by the name that the problem gives. Is that {}?",
    "채점할 때는 문제에 적힌 이름으로 함수를 호출합니다. {} 함수의 이름이 그것과 같은가요?",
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
    misnamed_function(all);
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
        own_member(all, name);
        respell(all, name);
        misnamed_variable(all, name);
        declare(all, name);
    }
}

fn import(all: &mut Rewriter, name: Node) -> Option<()> {
    let (code, text) = (&all.tree.code, name.text());
    let at_top = |line: String| Patch::insertion(0, line + "\n");
    let patch = match all.syntax.language {
        Language::Python => at_top(PYTHON_IMPORTS.iter().find(|row| row.0 == text)?.1.into()),
        Language::JavaScript => ["fs", "readline"]
            .contains(&text)
            .then(|| at_top(format!("const {text} = require(\"{text}\");")))?,
        Language::C => ["bool", "true", "false"]
            .contains(&text)
            .then(|| at_top("#include <stdbool.h>".into()))?,
        Language::Cpp => {
            let header = HEADERS.iter().find(|row| row.0 == text)?.1;
            match code.contains(&format!("<{header}>")) || code.contains("stdc++") {
                true => line_above(
                    all.tree.root().children().find(|node| !node.is(&["preproc_include"]))?,
                    "using namespace std;",
                ),
                false => at_top(format!("#include <{header}>")),
            }
        }
        _ => {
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

/// A method or a field of the class, named without its object.
fn own_member(all: &mut Rewriter, name: Node) -> Option<()> {
    let owner = if all.syntax.is_python() { "self." } else { "this." };
    let class = name
        .ancestors()
        .find(|outer| outer.kind().starts_with("class_"))
        .filter(|_| all.syntax.is_script)?;
    let is_member = |node: Node| {
        let is_declared =
            node.role() == "name" || node.parent().is_some_and(|parent| parent.member().is_some());
        node.text() == name.text() && is_declared
    };
    let is_bare =
        |node: &Node| node.is_name() && node.text() == name.text() && node.role() != "name";
    let patches = class.family().filter(is_bare).map(|node| prefix(node, owner)).collect();
    class.family().any(is_member).then(|| all.add(&NO_OBJECT, name.text(), patches))?.map(drop)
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

/// The name is right where it is used, and wrong where it is set: there it is another variable's.
fn misnamed_variable(all: &mut Rewriter, name: Node) {
    let is_binding = |node: &Node| {
        node.is_name()
            && node.is_written()
            && node.id < name.id
            && node.function() == name.function()
    };
    let bindings = Vec::from_iter(all.nodes().filter(is_binding));
    let is_spare = |node: &&Node| {
        let same = all.names.variables.iter().filter(|one| one.name == node.text());
        same.clone().count() > 1 && same.skip(1).any(|one| one.origin == **node)
    };
    for binding in bindings
        .iter()
        .filter(is_spare)
        .take(MOST_SPELLINGS)
        .filter(|_| !all.syntax.is_python())
        .collect::<Vec<_>>()
    {
        all.add(&MISSPELT, name.text(), vec![swap(*binding, name.text())]);
    }
}

fn misnamed_function(all: &mut Rewriter) -> Option<()> {
    let wanted = all.outcome.causes.iter().find_map(|cause| match cause {
        Cause::NoFunction { name } => Some(name),
        _ => None,
    })?;
    let functions = all.nodes().filter(|node| node.is_function() && node.function().is_none());
    let name_of = |function: Node<'_>| {
        let named = if function.parent_is(&["variable_declarator"]) {
            function.parent()?
        } else {
            function
        };
        let name = named
            .child(&["name"])
            .or_else(|| named.family().find(|node| node.parent_is(&["function_declarator"])))?;
        Some((name.span(), name.text().to_owned()))
    };
    for (span, name) in Vec::from_iter(functions.filter_map(name_of).take(MOST_SPELLINGS)) {
        all.add(&NOT_THE_JUDGES, &name, vec![Patch::new(span, wanted)]);
    }
    Some(())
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
    let keyword = match all.syntax.language {
        Language::Python => "",
        Language::JavaScript => "let ",
        _ => "int ",
    };
    if is_assigned && !all.syntax.is_python() {
        all.add(&UNDECLARED, text, vec![prefix(name, keyword)]);
    }
    for value in [0, 1].into_iter().filter(|_| name.is_name() && name.role() != "function") {
        let declaration = all.syntax.statement(&format!("{keyword}{text} = {value}"));
        let candidate = all.add(&UNDECLARED, text, vec![line_above(outermost, &declaration)])?;
        candidate.lines.insert(0, name.line());
    }
    Some(())
}
