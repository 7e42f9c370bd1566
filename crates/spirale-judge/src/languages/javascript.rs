use super::allowance::Allowance;
use super::profile::{Prepared, Profile, Task};
use crate::host::SourceFile;

const HARNESS: &str = include_str!("../../assets/harness/harness.cjs");
const LODASH: &str = include_str!("../../assets/vendor/lodash.min.js");

pub const JAVASCRIPT: Profile = Profile {
    runners: &["node", "nodejs"],
    allowance: Allowance::SCRIPT,
    stack: |judge| Some(judge.node_stack),
    has_sanitizers: false,
    spelling: str::to_owned,
    prepare,
    gist,
};

/// A host loads `harness.cjs` before the program.
pub(super) fn prepare(task: &Task) -> Prepared {
    let mut code = task.code.to_owned();
    if let Some(function) = &task.function {
        let readers: Vec<&str> = function.readers().collect();
        let name = &function.name;
        let callee = match task.has(&["class", "Solution"]) {
            true => format!("((own) => own.{name}.bind(own))(new Solution())"),
            false => name.clone(),
        };
        code += &format!("\n;spiraleHarness({callee}, {readers:?});\n");
    }
    let main = SourceFile::new(format!("main.{}", task.extension), code);
    let mut files = vec![main, SourceFile::new("harness.cjs", HARNESS)];
    if task.judge.supplies_imports && task.code.contains('_') {
        files.push(SourceFile::new("lodash.cjs", LODASH));
    }
    Prepared::of(task, files)
}

pub(super) fn gist(errors: &str) -> Option<String> {
    let names_error = |line: &&str| {
        line.split_once([':', ' ']).is_some_and(|(first_word, _)| first_word.ends_with("Error"))
    };
    errors.lines().find(names_error).map(String::from)
}
