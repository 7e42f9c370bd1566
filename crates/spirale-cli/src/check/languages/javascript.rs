use super::{Allowance, Job, Language, Plan};
use crate::check::process::{Launch, STACK_BYTES};

pub const JAVASCRIPT: Language = Language {
    name: "JavaScript",
    extensions: &["js", "cjs", "mjs"],
    tools: &["node", "nodejs"],
    resolve: Some,
    install: "install Node.js: apt install nodejs on Debian and Ubuntu,\n\
              or from https://nodejs.org",
    runners: &["node", "nodejs"],
    allowance: Allowance { time: (3, 2), memory: (2, 0), confirmed: false },
    takes_functions: true,
    least_program: "",
    plan,
    gist: |errors| {
        let names_error = |line: &&str| {
            line.split_once([':', ' ']).is_some_and(|(first_word, _)| first_word.ends_with("Error"))
        };
        errors.lines().find(names_error).map(String::from)
    },
};

fn plan(job: &Job) -> Plan {
    let name = format!("main.{}", job.extension);
    let call = job.function.map(|function| {
        let readers: Vec<&str> = function.readers().collect();
        format!("\n;globalThis.spiraleHarness({}, {readers:?});\n", function.name)
    });
    let files = vec![
        (name.clone(), job.code.to_owned() + &call.unwrap_or_default()),
        ("harness.cjs".into(), include_str!("../../../assets/harness/harness.cjs").into()),
    ];
    // On Windows the stack is fixed in node.exe. Elsewhere, leave room for Node's own frames.
    let stack = cfg!(unix).then(|| format!("--stack-size={}", STACK_BYTES / 1024 * 7 / 8));
    let run = Launch::new(job.tool).with(stack).with([
        "--require".into(),
        job.folder.join("harness.cjs"),
        job.folder.join(&name),
    ]);
    Plan::new(files, Launch::new(job.tool).with(["--check", &name]), run)
}
