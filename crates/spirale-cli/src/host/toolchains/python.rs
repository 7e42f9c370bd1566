use std::path::PathBuf;
use std::process::{Command, Stdio};

use spirale_tutor::lang::Text;

use super::toolchain::{Plan, Site, Toolchain};
use crate::host::process::Launch;

pub const PYTHON: Toolchain = Toolchain {
    language: "Python",
    tools: &["python3", "python", "py"],
    resolve,
    install: Text(
        "install Python 3: apt install python3 on Debian and Ubuntu,\nor from \
         https://www.python.org/downloads/",
        "Python 3을 설치하세요. Debian과 Ubuntu는 apt install python3,\n그 밖에는 \
         https://www.python.org/downloads/ 에서 받을 수 있습니다",
    ),
    least_program: "",
    plan,
    sanitize: None,
};

/// A version manager's shim costs more than a whole case, and Windows has a stub that runs nothing.
fn resolve(found: PathBuf) -> Option<PathBuf> {
    let ask = "import sys; sys.stdout.buffer.write(sys.executable.encode())";
    let answer = Command::new(found).args(["-I", "-c", ask]).stdin(Stdio::null()).output().ok()?;
    Some(PathBuf::from(String::from_utf8(answer.stdout).ok()?)).filter(|path| path.is_absolute())
}

fn plan(site: &Site) -> Plan {
    let python = Launch::new(site.tool).with(["-B", "-X", "utf8"]).variable("PYTHON_COLORS", "0");
    let build = python.clone().with(["-c", "compile(open('main.py').read(), 'main.py', 'exec')"]);
    Plan {
        build,
        run: python.with([site.folder.join(&site.project.entry)]).with(&site.project.arguments),
    }
}
