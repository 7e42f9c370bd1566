//! C and C++.

use super::function::Function;
use super::language::{Allowance, Language, Prepared, Task, after};
use super::tokens::tokens;
use crate::check::host::SourceFile;

const HEADERS: &str = include_str!("../../../assets/harness/stdc++.h");
const HARNESS: &str = include_str!("../../../assets/harness/harness.h");

pub const C: Language = Language {
    name: "C",
    extensions: &["c"],
    runners: &[],
    allowance: Allowance::NONE,
    takes_functions: false,
    has_sanitizers: true,
    prepare: |task| of_standard("gnu11", vec![SourceFile::new("main.c", task.code)]),
    gist,
};

pub const CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    takes_functions: true,
    prepare: prepare_cpp,
    ..C
};

/// C++20 takes twice as long to compile, so only a program that may need it gets it.
const CPP20_WORDS: [&str; 10] = [
    "ranges",
    "views",
    "format",
    "span",
    "ssize",
    "concept",
    "requires",
    "contains",
    "midpoint",
    "consteval",
];

fn prepare_cpp(task: &Task) -> Prepared {
    let words: Vec<&str> = tokens(task.code).into_iter().map(|(_, word)| word).collect();
    let is_modern = words.iter().any(|word| CPP20_WORDS.contains(word));
    let code = task
        .function
        .as_ref()
        .map_or(task.code.into(), |function| harnessed(task, function, &words));
    let files =
        vec![SourceFile::new("main.cpp", code), SourceFile::new("fallback/bits/stdc++.h", HEADERS)];
    of_standard(if is_modern { "gnu++20" } else { "gnu++17" }, files)
}

fn of_standard(standard: &'static str, files: Vec<SourceFile>) -> Prepared {
    let mut prepared = Prepared::of(files);
    prepared.project.standard = Some(standard);
    prepared
}

fn harnessed(task: &Task, function: &Function, words: &[&str]) -> String {
    let defines = |name| {
        words.windows(3).any(|w| ["struct", "class"].contains(&w[0]) && w[1..] == [name, "{"])
    };
    let mut before = String::new();
    if task.judge.supplies_imports {
        before.extend([HEADERS, "using namespace std;\n"]);
    }
    if function.readers().any(|reader| reader == "linked") && !defines("ListNode") {
        before += "struct ListNode { int val; ListNode *next; \
                   ListNode(int val = 0, ListNode *next = nullptr) : val(val), next(next) {} };\n";
    }
    let (mut reads, mut names) = (String::new(), Vec::new());
    for (nth, reader) in function.readers().enumerate() {
        let node = if reader == "linked" { "<ListNode>" } else { "" };
        reads += &format!("auto argument{nth} = spirale_harness::{reader}{node}(); ");
        names.push(format!("argument{nth}"));
    }
    let owner = if defines("Solution") { "Solution()." } else { "" };
    let (code, call) = (task.code, format!("{owner}{}({})", function.name, names.join(", ")));
    // `signed`, because learners write `#define int long long`.
    format!(
        "{before}{HARNESS}#define main learners_main\n#line 1 \"main.cpp\"\n{code}\n\n\
         #line 1 \"harness\"\n#undef main\n\
         signed main() {{ {reads}spirale_harness::report({call}); }}\n"
    )
}

fn gist(errors: &str) -> Option<String> {
    let undefined =
        after(errors, "undefined reference").map(|to| format!("undefined reference {to}"));
    undefined.or_else(|| Some(after(errors, " error: ")?.into()))
}
