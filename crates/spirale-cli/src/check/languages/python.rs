use std::path::PathBuf;
use std::process::{Command, Stdio};

use super::{Allowance, Job, Language, Plan};
use crate::check::process::Launch;

pub const PYTHON: Language = Language {
    name: "Python",
    extensions: &["py"],
    tools: &["python3", "python", "py"],
    resolve,
    install: "install Python 3: apt install python3 on Debian and Ubuntu,\n\
              or from https://www.python.org/downloads/",
    runners: &["python", "py", "pypy"],
    allowance: Allowance { time: (3, 2), memory: (2, 32), confirmed: true },
    takes_functions: true,
    least_program: "",
    plan,
    gist: |errors| errors.lines().rfind(|line| !line.trim().is_empty()).map(String::from),
};

/// A version manager's shim costs more than a whole case, and Windows has a stub that runs nothing.
fn resolve(found: PathBuf) -> Option<PathBuf> {
    let ask = "import sys; sys.stdout.buffer.write(sys.executable.encode())";
    let answer = Command::new(found).args(["-I", "-c", ask]).stdin(Stdio::null()).output().ok()?;
    Some(PathBuf::from(String::from_utf8(answer.stdout).ok()?)).filter(|path| path.is_absolute())
}

fn plan(job: &Job) -> Plan {
    let python = Launch::new(job.tool).with(["-B", "-X", "utf8"]).variable("PYTHON_COLORS", "0");
    let build = python.clone().with(["-c", "compile(open('main.py').read(), 'main.py', 'exec')"]);
    let mut files = vec![("main.py".into(), without_declared_encoding(job.code))];
    let Some(function) = job.function else {
        return Plan::new(files, build, python.with([job.folder.join("main.py")]));
    };
    files.push(("harness.py".into(), include_str!("../../../assets/harness/harness.py").into()));
    let imports = if job.judge.supplies_imports { "imports" } else { "bare" };
    let run = python.with([job.folder.join("harness.py")]).with([imports, function.name]);
    Plan::new(files, build, run.with(function.readers()))
}

/// Our copy is UTF-8, whatever a comment on the first two lines says.
fn without_declared_encoding(code: &str) -> String {
    let declares = |line: &str| line.trim_start().starts_with('#') && line.contains("coding");
    let lines = code.split_inclusive('\n').enumerate();
    lines.map(|(nth, line)| if nth < 2 && declares(line) { "\n" } else { line }).collect()
}
