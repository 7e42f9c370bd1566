use std::fs;
use std::path::PathBuf;
use std::process::Command;

use spirale_problems::Language;
use spirale_text::lang::Text;

use super::tool::{Tool, ask};
use super::toolchain::{Plan, Site, Toolchain, executable};
use crate::host::process::Launch;

pub const GO: Toolchain = Toolchain {
    language: Language::Go,
    tools: &["go"],
    preferred: || None,
    resolve,
    install: Text(
        "install Go: apt install golang-go on Debian and Ubuntu,\nor from https://go.dev/dl/",
        "Go를 설치하세요. Debian과 Ubuntu는 apt install golang-go,\n그 밖에는 https://go.dev/dl/ \
         에서 받을 수 있습니다",
    ),
    least_program: "package main\n\nfunc main() {}\n",
    // Its first build compiles the standard library too.
    build_seconds: 120,
    failed_starts: &["failed to reserve page summary memory"],
    plan,
    sanitize: None,
};

fn resolve(found: PathBuf) -> Option<Tool> {
    let answer =
        ask(Command::new(found).args(["env", "GOROOT", "GOCACHE"]).env("GOTOOLCHAIN", "local"))?;
    let [root, cache] = <[PathBuf; 2]>::try_from(answer).ok()?;
    // Apart from the user's own, so that no contained process can read or change that.
    let cache = Some(cache.join("spirale"))
        .filter(|cache| cache.is_absolute() && fs::create_dir_all(cache).is_ok());
    let (go, variables) =
        (executable(&root.join("bin"), "go"), vec![("GOROOT", root.clone().into())]);
    Some(Tool { folders: vec![root], variables, cache, ..Tool::at(go) })
}

fn plan(site: &Site) -> Plan {
    let program = executable(site.folder, "main");
    // With no modules and no other toolchain, a build never reaches for the network.
    let build = site
        .compiler()
        .variable("GO111MODULE", "off")
        .variable("GOTOOLCHAIN", "local")
        .variable("GOCACHE", site.tool.cache.clone().unwrap_or(site.folder.join("cache")))
        .variable("CGO_ENABLED", "0")
        .with(["build".as_ref(), "-o".as_ref(), program.as_os_str()])
        .with(site.files_ending(".go"));
    Plan::new(build, Launch::new(program))
}
