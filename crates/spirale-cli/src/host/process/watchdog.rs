//! A shell that ends the running programs if we are killed, since SIGKILL allows no clean-up.
//!
//! It reads which process groups are ours from a pipe, and the end of that pipe is our end.

use std::io::{self, PipeReader, PipeWriter, Write};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use rustix::process::Pid;

const SCRIPT: &str = r#"
while read -r change ids; do
  case $change in
    add) groups="$groups $ids" ;;
    only) groups=$ids ;;
  esac
done
for group in $groups; do kill -s KILL -- "-$group"; done
"#;

pub struct Watchdog {
    pub id: Pid,
    pipe: PipeWriter,
    /// With a reader always there, a write cannot raise SIGPIPE in a child.
    _reader: PipeReader,
}

impl Watchdog {
    pub fn start() -> io::Result<Self> {
        let (_reader, pipe) = io::pipe()?;
        rustix::io::ioctl_fionbio(&pipe, true)?;
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", SCRIPT]).env_clear().current_dir("/");
        shell.stdin(_reader.try_clone()?).stdout(Stdio::null()).stderr(Stdio::null());
        // In a group of its own, it is spared whatever is sent to ours.
        Ok(Self { id: Pid::from_child(&shell.process_group(0).spawn()?), pipe, _reader })
    }

    /// For a child to call before its exec, so that it never runs unwatched. It allocates nothing.
    pub fn add_this_process(&self) {
        let mut line = io::Cursor::new([0; 16]);
        let _ = writeln!(line, "add {}", std::process::id());
        let _ = (&self.pipe).write_all(&line.get_ref()[..line.position() as usize]);
    }

    /// The id of a group that has ended may be given to someone else's.
    pub fn watch_only(&self, groups: impl Iterator<Item = i32>) {
        let ids = Vec::from_iter(groups.map(|id| id.to_string())).join(" ");
        let _ = (&self.pipe).write_all(format!("only {ids}\n").as_bytes());
    }
}
