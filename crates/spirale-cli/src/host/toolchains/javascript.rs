//! JavaScript and TypeScript, on Node.js.

use std::path::{Path, PathBuf};

use spirale_tutor::lang::Text;

use super::toolchain::{Plan, Site, Toolchain};
use crate::host::process::{Launch, StackFlag};

pub const JAVASCRIPT: Toolchain = Toolchain {
    language: "JavaScript",
    tools: &["node", "nodejs"],
    preferred: || None,
    resolve: Some,
    install: Text(
        "install Node.js: apt install nodejs on Debian and Ubuntu,\nor from https://nodejs.org",
        "Node.js를 설치하세요. Debian과 Ubuntu는 apt install nodejs,\n그 밖에는 https://nodejs.org \
         에서 받을 수 있습니다",
    ),
    least_program: "",
    build_seconds: 20,
    failed_starts: &["Failed to reserve virtual memory for CodeRange"],
    plan: |site| {
        let build = Launch::new(site.tool).with(["--check", &site.project.entry]);
        Plan::new(build, with_program(runtime(site.tool), site))
    },
    sanitize: None,
};

pub const TYPESCRIPT: Toolchain = Toolchain {
    language: "TypeScript",
    tools: &["tsc"],
    resolve: |tsc| node().map(|_| tsc),
    install: Text(
        "install Node.js from https://nodejs.org, and then run npm install -g typescript",
        "https://nodejs.org 에서 Node.js를 설치한 뒤 npm install -g typescript를 실행하세요",
    ),
    build_seconds: 60,
    plan: |site| {
        let build = Launch::new(site.tool).with(["--project", ".", "--pretty", "false"]);
        let node = runtime(&node().unwrap_or_default()).with(["--enable-source-maps"]);
        Plan::new(build, with_program(node, site))
    },
    ..JAVASCRIPT
};

fn node() -> Option<PathBuf> {
    JAVASCRIPT.find_tool().ok()
}

fn runtime(node: &Path) -> Launch {
    let flag: StackFlag = |bytes| format!("--stack-size={}", bytes / 1024);
    // On Windows the stack is fixed in node.exe.
    Launch::new(node).told_its_stack(cfg!(unix).then_some(flag))
}

fn with_program(node: Launch, site: &Site) -> Launch {
    let files = ["harness.cjs", &site.project.entry].map(|name| site.folder.join(name));
    node.with(["--require"]).with(files)
}
