//! The variables that a source is built and run with, whatever the user's own are.

use std::env;
use std::ffi::OsString;
use std::path::Path;

const SYSTEM_PATH: [&str; 3] = ["/usr/local/bin", "/usr/bin", "/bin"];
const LOCALE: &str = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };
/// Without these a toolchain cannot find its own parts. Windows finds libraries by the PATH.
const PASSED_ON: &[&str] = if cfg!(windows) {
    &["SystemRoot", "SystemDrive", "windir", "ComSpec", "PATH", "PATHEXT", "INCLUDE", "LIB"]
} else {
    &["LD_LIBRARY_PATH", "DEVELOPER_DIR", "SDKROOT"]
};

/// `programs` are the toolchain's, and their folders lead the PATH.
pub fn fixed_environment<'a>(
    programs: impl Iterator<Item = &'a Path>,
) -> Vec<(&'static str, OsString)> {
    let folders = programs.filter_map(Path::parent).chain(SYSTEM_PATH.map(Path::new));
    let path = env::join_paths(folders).unwrap_or_else(|_| SYSTEM_PATH.join(":").into());
    let mut variables = vec![("PATH", path), ("LANG", LOCALE.into())];
    // Of two with one name, the later counts.
    variables.extend(PASSED_ON.iter().filter_map(|&name| Some((name, env::var_os(name)?))));
    variables
}
