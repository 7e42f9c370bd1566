//! C. A function's arrays come with their sizes, in the way of its judge.

use spirale_problems::judge::CResults;

use super::allowance::Allowance;
use super::function::{Argument, Function};
use super::profile::{Prepared, Profile, Task, after};
use crate::host::SourceFile;

const HARNESS: &str = include_str!("../../assets/harness/harness.c");
const HEADERS: [&str; 8] =
    ["assert", "ctype", "limits", "math", "stdbool", "stdint", "stdlib", "string"];

pub const C: Profile = Profile {
    runners: &[],
    allowance: Allowance::NONE,
    stack: |_| None,
    has_sanitizers: true,
    spelling: str::to_owned,
    prepare,
    gist,
};

fn prepare(task: &Task) -> Prepared {
    let is_sized = match task.judge.c_results {
        CResults::Sized => true,
        CResults::Unsized => false,
        CResults::Either => task.has(&["returnSize"]),
    };
    let code = match &task.function {
        Some(function) => harnessed(task, function, is_sized),
        None => task.code.into(),
    };
    let mut prepared = Prepared::of(task, vec![SourceFile::new("main.c", code)]);
    prepared.project.standards = vec!["gnu11"];
    prepared.needs_lengths = task.function.is_some() && !is_sized;
    prepared
}

fn harnessed(task: &Task, function: &Function, is_sized: bool) -> String {
    let mut before = String::new();
    if task.judge.supplies_imports {
        before.extend(HEADERS.map(|name| format!("#include <{name}.h>\n")));
    }
    if !task.has(&["struct", "ListNode", "{"]) {
        before += "struct ListNode { int val; struct ListNode *next; };\n";
    }
    let (mut reads, mut arguments) = (String::new(), Vec::new());
    for (nth, &argument) in function.arguments.iter().enumerate() {
        let line = format!("spirale_line{nth}");
        reads += &format!("struct spirale_line {line} = spirale_read();\n");
        arguments.push(match argument {
            Argument::Integer | Argument::Wide => format!("{line}.first"),
            Argument::List => format!("{line}.rows[0], {line}.lengths[0]"),
            Argument::LinkedList => format!("SPIRALE_LINKED({line})"),
            Argument::Matrix if is_sized => format!("{line}.rows, {line}.count, {line}.lengths"),
            Argument::Matrix => format!("{line}.rows, {line}.count, {line}.lengths[0]"),
        });
    }
    let sizes = ["&spirale_count", "&spirale_lengths"].into_iter().map(String::from);
    arguments.extend(sizes.take(if is_sized { function.depth } else { 0 }));
    if !is_sized {
        reads += &format!("spirale_read_lengths({});\n", function.depth);
    }
    let (code, depth) = (task.code, function.depth);
    let call = format!("{}({})", function.name, arguments.join(", "));
    format!(
        "{before}{HARNESS}#define main learners_main\n#line 1 \"main.c\"\n{code}\n\n\
         #line 1 \"harness\"\n#undef main\n\
         signed main(void) {{\n{reads}SPIRALE_REPORT_{depth}({call});\nreturn 0;\n}}\n"
    )
}

fn gist(errors: &str) -> Option<String> {
    let undefined =
        after(errors, "undefined reference").map(|to| format!("undefined reference {to}"));
    undefined.or_else(|| Some(after(errors, " error: ")?.into()))
}
