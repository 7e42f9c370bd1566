use super::language::{Allowance, Language, Prepared};
use crate::check::host::SourceFile;

pub const RUST: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    runners: &[],
    allowance: Allowance::NONE,
    takes_functions: false,
    has_sanitizers: false,
    prepare: |task| Prepared::of(vec![SourceFile::new("main.rs", task.code)]),
    gist,
};

fn gist(errors: &str) -> Option<String> {
    let panic = errors.lines().skip_while(|line| !line.contains(" panicked at ")).nth(1);
    panic.or_else(|| errors.lines().find(|line| line.starts_with("error"))).map(String::from)
}
