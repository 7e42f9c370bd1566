use spirale_tutor::lang::Text;

use super::toolchain::{Plan, Site, Toolchain};
use crate::host::process::{Launch, STACK_BYTES};

pub const JAVASCRIPT: Toolchain = Toolchain {
    language: "JavaScript",
    tools: &["node", "nodejs"],
    resolve: Some,
    install: Text(
        "install Node.js: apt install nodejs on Debian and Ubuntu,\nor from https://nodejs.org",
        "Node.js를 설치하세요. Debian과 Ubuntu는 apt install nodejs,\n그 밖에는 https://nodejs.org \
         에서 받을 수 있습니다",
    ),
    least_program: "",
    plan,
    sanitize: None,
};

fn plan(site: &Site) -> Plan {
    let entry = &site.project.entry;
    // On Windows the stack is fixed in node.exe. Elsewhere, leave room for Node's own frames.
    let stack = cfg!(unix).then(|| format!("--stack-size={}", STACK_BYTES / 1024 * 7 / 8));
    let run = Launch::new(site.tool).with(stack).with([
        "--require".into(),
        site.folder.join("harness.cjs"),
        site.folder.join(entry),
    ]);
    Plan { build: Launch::new(site.tool).with(["--check", entry]), run }
}
