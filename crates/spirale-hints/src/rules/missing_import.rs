//! A name from the standard library, with no line that brings it in.

use spirale_judge::error_kind::ErrorKind;
use spirale_problems::Language::{C, Cpp, Java, JavaScript, Python};
use spirale_text::lang::Text;

use super::kit::{
    Context, Edit, Edits, Example, NodeEdit, Rule, Suggest, insert, line_above, unknown_name,
};

pub const RULE: Rule = Rule {
    id: "missing-import",
    cost: 1,
    hint: Text(
        "{} comes from the standard library, and the program never asks for that part of it.",
        "{} 이름은 표준 라이브러리에 있는데, 그것을 불러오는 줄이 없습니다.",
    ),
    example: Example::new(Python, "sys.exit()", "import sys\nsys.exit()")
        .crashes(1, "NameError: name 'sys' is not defined"),
    suggest: Suggest::Once(suggest),
};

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

fn suggest(cx: &Context) -> Edits {
    let name = unknown_name(cx)?;
    Some(vec![Edit::new(name.text(), [import(cx, name.text())?]).naming(name.line())])
}

fn import(cx: &Context, name: &str) -> Option<NodeEdit> {
    let (code, at_top) = (&cx.tree.code, |line: &str| insert(0, format!("{line}\n")));
    let below = |kind, line| {
        Some(line_above(cx.tree.root().children().find(|node| !node.is(&[kind]))?, line))
    };
    match (cx.syntax.language, name) {
        (Python, _) => Some(at_top(PYTHON_IMPORTS.iter().find(|row| row.0 == name)?.1)),
        (JavaScript, "fs" | "readline") => {
            Some(at_top(&format!("const {name} = require(\"{name}\");")))
        }
        (C, "bool" | "true" | "false") => Some(at_top("#include <stdbool.h>")),
        (Cpp, _) => {
            let header = format!("<{}>", HEADERS.iter().find(|row| row.0 == name)?.1);
            match code.contains(&header) || code.contains("stdc++") {
                true => below("preproc_include", "using namespace std;"),
                false => Some(at_top(&format!("#include {header}"))),
            }
        }
        (Java, _) if cx.error() == Some(&ErrorKind::UnknownClass) => {
            let is_of_io = ["Reader", "Writer", "Exception"].iter().any(|end| name.ends_with(end));
            let line = if is_of_io { "import java.io.*;" } else { "import java.util.*;" };
            below("package_declaration", line).filter(|_| !code.contains(line))
        }
        _ => None,
    }
}
