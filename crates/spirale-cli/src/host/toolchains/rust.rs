use spirale_tutor::lang::Text;

use super::toolchain::{Plan, Site, Toolchain, executable};
use crate::host::process::Launch;

pub const RUST: Toolchain = Toolchain {
    language: "Rust",
    tools: &["rustc"],
    resolve: Some,
    install: Text(
        "install Rust from https://rustup.rs",
        "https://rustup.rs 에서 Rust를 설치하세요",
    ),
    least_program: "fn main() {}\n",
    plan,
    sanitize: None,
};

fn plan(site: &Site) -> Plan {
    let build = Launch::new(site.tool).with(["--edition=2021", "-O", "-Awarnings", "main.rs"]);
    let run = Launch::new(executable(site.folder, "main")).variable("RUST_BACKTRACE", "0");
    Plan { build, run }
}
