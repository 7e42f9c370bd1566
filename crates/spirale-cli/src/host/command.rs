//! A program that the user gives as a command.

use std::env;
use std::ffi::OsString;
use std::path::{Path, absolute};

use spirale_tutor::error::Result;
use spirale_tutor::refusals;
use spirale_tutor::text::quoted_path;

use super::process::Launch;
use super::program::Program;

refusals! {
    enum CommandError {
        NotFound { name: String } =>
            cause("{name} is not a command that can be run",
                  "{name}[은] 실행할 수 있는 명령이 아닙니다"),
            fix("install it, or give its path, such as ./a.out; a source file goes before any --",
                "설치하거나 ./a.out처럼 경로를 적으세요. 소스 파일은 -- 앞에 적습니다");
    }
}

/// The command will run in a temporary folder, so the files that it names get full paths.
pub fn command_program(name: &OsString, arguments: &[OsString]) -> Result<Program> {
    let found = which::which(name).ok().and_then(|found| absolute(found).ok());
    let path = found.ok_or_else(|| CommandError::NotFound { name: quoted_path(name.as_ref()) })?;
    let mut launch = Launch::new(path)
        .with(arguments.iter().map(anchored))
        .variable("PYTHONDONTWRITEBYTECODE", "1");
    if let (None, Ok(here)) = (env::var_os("CLASSPATH"), env::current_dir()) {
        launch = launch.variable("CLASSPATH", here);
    }
    Ok(Program { launch, built: None })
}

fn anchored(word: &OsString) -> OsString {
    let path = Path::new(word);
    let is_path =
        path.is_file() || (path.exists() && word.to_string_lossy().contains(['.', '/', '\\']));
    absolute(path).ok().filter(|_| is_path).map_or(word.clone(), OsString::from)
}
