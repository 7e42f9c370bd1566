//! What a toolchain must say about itself.

use std::path::{Path, PathBuf};

use spirale_tutor::check::host::{Project, Unset};
use spirale_tutor::error::Result;
use spirale_tutor::lang::Text;
use spirale_tutor::refusals;

use crate::host::process::Launch;

refusals! {
    pub enum ToolError {
        NoToolchain { language: &'static str } =>
            cause("this command cannot build {language}",
                  "이 명령으로는 {language} 소스를 빌드할 수 없습니다"),
            fix("build it yourself, and give the command after --",
                "직접 빌드한 뒤 -- 뒤에 실행 명령을 적으세요");
        Missing { language: &'static str, tools: String, install: Text } =>
            cause("{language} needs {tools}, and there is none that works on the PATH",
                  "{language} 소스를 채점하려면 {tools}[이] 필요한데, PATH에서 찾지 못했습니다"),
            fix("{install}", "{install}");
        Broken { tool: String, said: String, install: Text } =>
            cause("{tool} cannot build even an empty program: {said}",
                  "{tool}[이] 빈 프로그램도 빌드하지 못합니다: {said}"),
            fix("{install}", "{install}");
    }
}

pub struct Toolchain {
    /// The name of the tutor's `Language`.
    pub language: &'static str,
    /// The compilers to look for, best first.
    pub tools: &'static [&'static str],
    /// The real compiler behind the one on the PATH, if it is one that works.
    pub resolve: fn(PathBuf) -> Option<PathBuf>,
    pub install: Text,
    /// If even this does not build, the fault is the compiler's.
    pub least_program: &'static str,
    pub plan: fn(&Site) -> Plan,
    pub sanitize: Option<fn(Plan, Unset) -> SanitizedPlan>,
}

/// A project whose files are in `folder`, where the build runs.
pub struct Site<'a> {
    pub project: &'a Project,
    pub tool: &'a Path,
    pub folder: &'a Path,
}

pub struct Plan {
    pub build: Launch,
    pub run: Launch,
}

pub struct SanitizedPlan {
    /// Fills local variables, with a flag that older compilers refuse by name.
    pub filling_build: Launch,
    pub filling_flag: &'static str,
    pub build: Launch,
    pub run: Launch,
}

impl Toolchain {
    pub fn find_tool(&self) -> Result<PathBuf> {
        let found = self.tools.iter().find_map(|name| (self.resolve)(which::which(name).ok()?));
        let (language, install) = (self.language, self.install);
        Ok(found.ok_or_else(|| ToolError::Missing {
            language,
            tools: self.tools.join(" / "),
            install,
        })?)
    }
}

pub fn executable(folder: &Path, name: &str) -> PathBuf {
    folder.join(name).with_extension(std::env::consts::EXE_EXTENSION)
}
