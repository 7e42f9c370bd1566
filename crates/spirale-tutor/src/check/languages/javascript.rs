use super::language::{Allowance, Language, Prepared, Task};
use crate::check::host::SourceFile;

const HARNESS: &str = include_str!("../../../assets/harness/harness.cjs");

pub const JAVASCRIPT: Language = Language {
    name: "JavaScript",
    extensions: &["js", "cjs", "mjs"],
    runners: &["node", "nodejs"],
    allowance: Allowance {
        time_factor: 3,
        extra_seconds: 2,
        memory_factor: 2,
        extra_megabytes: 0,
        is_confirmed: false,
    },
    takes_functions: true,
    has_sanitizers: false,
    prepare,
    gist,
};

/// A host loads `harness.cjs` before the program.
fn prepare(task: &Task) -> Prepared {
    let mut code = task.code.to_owned();
    if let Some(function) = &task.function {
        let readers: Vec<&str> = function.readers().collect();
        code += &format!("\n;globalThis.spiraleHarness({}, {readers:?});\n", function.name);
    }
    let main = SourceFile::new(format!("main.{}", task.extension), code);
    Prepared::of(vec![main, SourceFile::new("harness.cjs", HARNESS)])
}

fn gist(errors: &str) -> Option<String> {
    let names_error = |line: &&str| {
        line.split_once([':', ' ']).is_some_and(|(first_word, _)| first_word.ends_with("Error"))
    };
    errors.lines().find(names_error).map(String::from)
}
