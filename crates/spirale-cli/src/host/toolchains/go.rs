use spirale_tutor::lang::Text;

use super::toolchain::{Plan, Site, Toolchain, executable};
use crate::host::process::Launch;

pub const GO: Toolchain = Toolchain {
    language: "Go",
    tools: &["go"],
    preferred: || None,
    resolve: Some,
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

fn plan(site: &Site) -> Plan {
    let program = executable(site.folder, "main");
    // With no modules and no other toolchain, a build never reaches for the network.
    let build = Launch::new(site.tool)
        .variable("GO111MODULE", "off")
        .variable("GOTOOLCHAIN", "local")
        .variable("GOFLAGS", "")
        .variable("CGO_ENABLED", "0")
        .with(["build".as_ref(), "-o".as_ref(), program.as_os_str()])
        .with(site.files_ending(".go"));
    Plan::new(build, Launch::new(program))
}
