//! A program that the user gives as a command.

use std::env;
use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf, absolute};

use spirale_text::error::Result;
use spirale_text::{quoted_path, refusals};

use super::process::Launch;
use super::program::Program;

refusals! {
    enum CommandError {
        NotFound { name: String } =>
            cause("{name} is not a command that can be run",
                  "{name}[은] 실행할 수 있는 명령이 아닙니다"),
            fix("install it, or give its path, such as ./a.out; a source file goes before any --",
                "설치하거나 ./a.out처럼 경로를 적으세요. 소스 파일은 -- 앞에 적습니다");
        NoInterpreter { script: String, interpreter: String } =>
            cause("the first line of {script} asks for {interpreter}, which is not there",
                  "{script}의 첫 줄이 가리키는 {interpreter}[을] 찾을 수 없습니다"),
            fix("fix that line, or name the interpreter before the script",
                "그 줄을 고치거나, 스크립트 앞에 인터프리터를 적으세요");
    }
}

/// The command will run in a temporary folder, so the files that it names get full paths.
pub fn command_program(name: &OsString, arguments: &[OsString]) -> Result<Program> {
    let found = which::which(name).ok().and_then(|found| absolute(found).ok());
    let path = found.ok_or_else(|| CommandError::NotFound { name: quoted_path(name.as_ref()) })?;
    let mut launch = launch_of(path)?
        .with(arguments.iter().map(anchored))
        .variable("PYTHONDONTWRITEBYTECODE", "1");
    if let (None, Ok(here)) = (env::var_os("CLASSPATH"), env::current_dir()) {
        launch = launch.variable("CLASSPATH", here);
    }
    Ok(Program { launch, built: None })
}

/// Whatever a command may be reading: its program, and each word that is a file.
pub fn files_named_by(words: &[OsString]) -> Vec<PathBuf> {
    let program = words.first().and_then(|name| which::which(name).ok());
    program.into_iter().chain(words.iter().map(PathBuf::from)).collect()
}

/// The system would take a carriage return for a part of the name of a script's interpreter.
fn launch_of(path: PathBuf) -> Result<Launch> {
    let mut start = Vec::new();
    let _ = File::open(&path).and_then(|file| file.take(256).read_to_end(&mut start));
    let start = String::from_utf8_lossy(&start);
    let line = start.trim_start_matches('\u{feff}').lines().next().unwrap_or_default();
    let mut words = line.strip_prefix("#!").unwrap_or_default().split_whitespace();
    let Some(interpreter) = words.next().map(Path::new) else { return Ok(Launch::new(path)) };
    if !interpreter.is_file() {
        let (script, interpreter) = (quoted_path(&path), quoted_path(interpreter));
        return Err(CommandError::NoInterpreter { script, interpreter }.into());
    }
    let is_plain = start.starts_with(&format!("{line}\n"));
    Ok(if is_plain { Launch::new(path) } else { Launch::new(interpreter).with(words).with([path]) })
}

fn anchored(word: &OsString) -> OsString {
    let path = Path::new(word);
    let is_path =
        path.is_file() || (path.exists() && word.to_string_lossy().contains(['.', '/', '\\']));
    absolute(path).ok().filter(|_| is_path).map_or(word.clone(), OsString::from)
}
