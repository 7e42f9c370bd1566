use spirale_tutor::lang::Text;

use super::toolchain::{Plan, Site, Toolchain, executable};
use crate::host::process::Launch;

pub const RUST: Toolchain = Toolchain {
    language: "Rust",
    tools: &["rustc"],
    preferred: || None,
    resolve: Some,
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

fn plan(site: &Site) -> Plan {
    let edition = format!("--edition={}", site.standard.unwrap_or("2021"));
    let build = Launch::new(site.tool).with([&edition, "-O", "-Awarnings", "main.rs"]);
    let run = Launch::new(executable(site.folder, "main")).variable("RUST_BACKTRACE", "0");
    Plan::new(build, run)
}
