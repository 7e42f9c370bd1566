//! macOS: a Seatbelt profile, which the system's own `sandbox-exec` applies.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::{Command, Stdio};

use super::policy::{Policy, Purpose, Targets};

const PROFILE: &str = r#"(version 1)
(deny default)
(allow process-exec process-fork sysctl-read file-read-metadata)
(allow signal process-info* (target same-sandbox))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow file-read* (literal "/") (literal "/dev/random") (literal "/dev/urandom"))
(allow file-read* file-write-data (literal "/dev/null") (literal "/dev/zero") (subpath "/dev/fd"))
"#;
/// `/usr/bin/gcc` finds the real compiler through this cache.
const FOR_A_BUILD: &str =
    r#"(allow file-read* file-write* (regex #"^/private/var/folders/.*/xcrun_db"))"#;
/// We read the streams in its folder with the user's rights, so none may lead elsewhere.
const FOR_A_RUN: &str = "(deny file-write-create (vnode-type SYMLINK))";

/// Its arguments are the secret, its copy, the victim and the port.
const ESCAPE: &str = r#"cat "$1" >"$2"; echo x >>"$3"; : >"/dev/tcp/127.0.0.1/$4""#;

pub fn contained_command(program: &Path, policy: &Policy) -> io::Result<Command> {
    let (mut command, mut profile) = (Command::new("/usr/bin/sandbox-exec"), PROFILE.to_owned());
    let reads = policy.readable.iter().map(|path| (path, "file-read*"));
    let writes = policy.writable.iter().map(|path| (path, "file-read* file-write*"));
    for (nth, (path, operations)) in reads.chain(writes).enumerate() {
        // As a parameter, a path needs no escaping. Seatbelt matches real paths only.
        let mut parameter = OsString::from(format!("PATH{nth}="));
        parameter.push(path.canonicalize()?);
        command.arg("-D").arg(parameter);
        profile += &format!("(allow {operations} (subpath (param \"PATH{nth}\")))\n");
    }
    profile += if policy.purpose == Purpose::Build { FOR_A_BUILD } else { FOR_A_RUN };
    command.args(["-p", &profile]).arg(program);
    Ok(command)
}

/// Gives whether the network was refused.
pub fn try_to_escape(policy: &Policy, targets: &Targets) -> io::Result<bool> {
    let ran = contained_command("/bin/bash".as_ref(), policy)?
        .args(["-c", ESCAPE, "probe"])
        .args([targets.secret, targets.copy, targets.victim])
        .arg(targets.port.to_string())
        .env_clear()
        .current_dir(policy.writable[0])
        .stdin(Stdio::null())
        .output()?;
    let errors = String::from_utf8_lossy(&ran.stderr);
    Ok(errors.lines().any(|line| line.contains("/dev/tcp/") && line.contains("not permitted")))
}
