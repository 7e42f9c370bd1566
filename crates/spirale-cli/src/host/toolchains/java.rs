use std::path::{Path, PathBuf};

use spirale_tutor::lang::Text;

use super::toolchain::{Plan, Site, Toolchain, executable};
use crate::host::process::{Launch, STACK_BYTES};

pub const JAVA: Toolchain = Toolchain {
    language: "Java",
    tools: &["javac"],
    resolve: |javac| Some(javac).filter(|javac| runtime(javac).is_some()),
    install: Text(
        "install a JDK: apt install default-jdk on Debian and Ubuntu,\nor from \
         https://adoptium.net",
        "JDK를 설치하세요. Debian과 Ubuntu는 apt install default-jdk,\n그 밖에는 \
         https://adoptium.net 에서 받을 수 있습니다",
    ),
    least_program: "class Main {}\n",
    plan,
    sanitize: None,
};

const COMMON_FLAGS: [&str; 5] = [
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-Dfile.encoding=UTF-8",
    "-Duser.language=en",
    "-Duser.country=US",
];

/// The `java` of the same JDK, since an older one on the PATH cannot run what it compiles.
fn runtime(javac: &Path) -> Option<PathBuf> {
    let real = std::fs::read_link(javac).and_then(|_| javac.canonicalize());
    let beside = executable(real.as_deref().unwrap_or(javac).parent()?, "java");
    Some(beside).filter(|java| java.is_file()).or_else(|| which::which("java").ok())
}

fn plan(site: &Site) -> Plan {
    let for_compiler = COMMON_FLAGS.iter().chain(&["-XX:TieredStopAtLevel=1"]);
    let build = Launch::new(site.tool)
        .with(for_compiler.map(|flag| format!("-J{flag}")))
        .with(["-encoding", "UTF-8", "-nowarn", "-proc:none", "-XDstringConcat=inline", "-cp", "."])
        .with(site.project.files.iter().map(|file| &file.name));
    // A small first heap makes the collector work, so that garbage does not count as memory.
    let run = Launch::new(runtime(site.tool).unwrap_or_default())
        .with(COMMON_FLAGS)
        .with([
            "-Xms64m",
            "-Xmx1400m",
            &format!("-Xss{STACK_BYTES}"),
            "-DONLINE_JUDGE=1",
            "-DBOJ=1",
        ])
        .with(["-cp".as_ref(), site.folder])
        .with([&site.project.entry]);
    Plan { build, run }
}
