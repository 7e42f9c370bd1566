use super::language::{Allowance, Language, Prepared, Task};
use crate::check::host::SourceFile;

const HARNESS: &str = include_str!("../../../assets/harness/harness.py");

pub const PYTHON: Language = Language {
    name: "Python",
    extensions: &["py"],
    runners: &["python", "py", "pypy"],
    allowance: Allowance {
        time_factor: 3,
        extra_seconds: 2,
        memory_factor: 2,
        extra_megabytes: 32,
        is_confirmed: true,
    },
    takes_functions: true,
    has_sanitizers: false,
    prepare,
    gist: |errors| errors.lines().rfind(|line| !line.trim().is_empty()).map(String::from),
};

fn prepare(task: &Task) -> Prepared {
    let mut prepared =
        Prepared::of(vec![SourceFile::new("main.py", without_declared_encoding(task.code))]);
    if let Some(function) = &task.function {
        let project = &mut prepared.project;
        let imports = if task.judge.supplies_imports { "imports" } else { "bare" };
        project.entry = "harness.py".into();
        project.files.push(SourceFile::new(&project.entry, HARNESS));
        project.arguments = [imports, function.name].map(String::from).into();
        project.arguments.extend(function.readers().map(String::from));
    }
    prepared
}

/// Our copy is UTF-8, whatever a comment on the first two lines says.
fn without_declared_encoding(code: &str) -> String {
    let declares = |line: &str| line.trim_start().starts_with('#') && line.contains("coding");
    let lines = code.split_inclusive('\n').enumerate();
    lines.map(|(nth, line)| if nth < 2 && declares(line) { "\n" } else { line }).collect()
}
