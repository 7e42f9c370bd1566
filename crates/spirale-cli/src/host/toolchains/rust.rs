use std::path::PathBuf;
use std::process::Command;

use spirale_problems::Language;
use spirale_text::lang::Text;

use super::tool::{Tool, ask};
use super::toolchain::{Plan, Site, Toolchain, executable};
use crate::host::process::Launch;

pub const RUST: Toolchain = Toolchain {
    language: Language::Rust,
    tools: &["rustc"],
    preferred: || None,
    resolve,
    install: Text(
        "install Rust from https://rustup.rs",
        "https://rustup.rs 에서 Rust를 설치하세요",
    ),
    least_program: "fn main() {}\n",
    build_seconds: 60,
    failed_starts: &[],
    plan,
    sanitize: None,
};

fn resolve(found: PathBuf) -> Option<Tool> {
    // Not asked here, where a hand-in's rust-toolchain.toml could name any program as the compiler.
    let mut asking = Command::new(&found);
    let root = ask(asking.args(["--print", "sysroot"]).current_dir(std::env::temp_dir()))?.pop()?;
    let rustc = Some(executable(&root.join("bin"), "rustc")).filter(|rustc| rustc.is_file());
    let linker = which::which("cc").ok();
    Some(Tool { companion: linker, folders: vec![root], ..Tool::at(rustc.unwrap_or(found)) })
}

fn plan(site: &Site) -> Plan {
    let edition = format!("--edition={}", site.standard.unwrap_or("2021"));
    let build = site.compiler().with([&edition, "-O", "-Awarnings", "main.rs"]);
    let run = Launch::new(executable(site.folder, "main"));
    Plan::new(build, run)
}
