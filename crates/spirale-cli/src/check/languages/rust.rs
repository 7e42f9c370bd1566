use super::{Allowance, Language, Plan, executable};
use crate::check::process::Launch;

pub const RUST: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    tools: &["rustc"],
    resolve: Some,
    install: "install Rust from https://rustup.rs",
    runners: &[],
    allowance: Allowance::NONE,
    takes_functions: false,
    least_program: "fn main() {}\n",
    plan: |job| {
        let build = Launch::new(job.tool).with(["--edition=2021", "-O", "-Awarnings", "main.rs"]);
        let run = Launch::new(executable(job.folder, "main")).variable("RUST_BACKTRACE", "0");
        Plan::new(vec![("main.rs".into(), job.code.into())], build, run)
    },
    gist: |errors| {
        let panic = errors.lines().skip_while(|line| !line.contains(" panicked at ")).nth(1);
        panic.or_else(|| errors.lines().find(|line| line.starts_with("error"))).map(String::from)
    },
};
