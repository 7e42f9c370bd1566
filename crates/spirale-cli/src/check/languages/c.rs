//! C and C++.

use super::{Allowance, Function, Job, Language, Plan, after, executable};
use crate::check::process::{Launch, STACK_BYTES};
use crate::check::source::tokens;

pub const C: Language = Language {
    name: "C",
    extensions: &["c"],
    tools: &["gcc", "clang", "cc"],
    resolve: Some,
    install: "install GCC or Clang: apt install g++ on Debian and Ubuntu,\n\
              xcode-select --install on macOS, MSYS2's gcc on Windows",
    runners: &[],
    allowance: Allowance::NONE,
    takes_functions: false,
    least_program: "#include <stdio.h>\nint main(void) { return 0; }\n",
    plan: |job| plan(job, "-std=gnu11", vec![("main.c".into(), job.code.into())]),
    gist,
};

pub const CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    tools: &["g++", "clang++", "c++"],
    takes_functions: true,
    plan: plan_cpp,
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

fn plan_cpp(job: &Job) -> Plan {
    let words: Vec<&str> = tokens(job.code).into_iter().map(|(_, word)| word).collect();
    let is_modern = words.iter().any(|word| CPP20_WORDS.contains(word));
    let code = job.function.map_or(job.code.into(), |function| harnessed(job, function, &words));
    let files = vec![
        ("main.cpp".into(), code),
        ("fallback/bits/stdc++.h".into(), include_str!("../../../assets/harness/stdc++.h").into()),
    ];
    plan(job, if is_modern { "-std=gnu++20" } else { "-std=gnu++17" }, files)
}

fn plan(job: &Job, standard: &str, files: Vec<(String, String)>) -> Plan {
    let stack = cfg!(windows).then(|| format!("-Wl,--stack,{STACK_BYTES}"));
    let compile = Launch::new(job.tool)
        .variable("LC_ALL", "C")
        .with([standard, "-w", "-DONLINE_JUDGE", "-DBOJ", "-idirafter", "fallback"])
        .with([&files[0].0, "-lm"])
        .with(stack);
    let (build, run) =
        (compile.clone().with(["-O2", "-o", "main"]), executable(job.folder, "main"));
    Plan { sanitizable: Some(compile), ..Plan::new(files, build, Launch::new(run)) }
}

fn harnessed(job: &Job, function: Function, words: &[&str]) -> String {
    let defines = |name| {
        words.windows(3).any(|w| ["struct", "class"].contains(&w[0]) && w[1..] == [name, "{"])
    };
    let mut code = String::new();
    if job.judge.supplies_imports {
        code += include_str!("../../../assets/harness/stdc++.h");
        code += "using namespace std;\n";
    }
    if job.judge.supplies_imports && !defines("ListNode") {
        code += "struct ListNode { int val; ListNode *next; \
                 ListNode(int val = 0, ListNode *next = nullptr) : val(val), next(next) {} };\n";
    }
    let names: Vec<&str> = function.arguments.iter().map(|(name, _)| *name).collect();
    let reads: String = (names.iter().zip(function.readers()))
        .map(|(name, reader)| {
            let node = if reader == "linked" { "<ListNode>" } else { "" };
            format!("auto {name} = spirale_harness::{reader}{node}(); ")
        })
        .collect();
    let owner = if defines("Solution") { "Solution()." } else { "" };
    // `signed`, because learners write `#define int long long`.
    format!(
        "{code}{}#define main learners_main\n#line 1 \"main.cpp\"\n{}\n\n#line 1 \"harness\"\n\
         #undef main\nsigned main() {{ {reads}spirale_harness::report({owner}{}({})); }}\n",
        include_str!("../../../assets/harness/harness.h"),
        job.code,
        function.name,
        names.join(", ")
    )
}

fn gist(errors: &str) -> Option<String> {
    let undefined =
        after(errors, "undefined reference").map(|to| format!("undefined reference {to}"));
    undefined.or_else(|| Some(after(errors, " error: ")?.into()))
}
