//! Temporary folders that go away, also on Ctrl-C.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io, thread};

use crate::error::{Error, Result, quoted_path, refusal};
use crate::interrupt::{Guard, guarded};

pub struct Scratch {
    path: PathBuf,
    _removal: Guard,
}

impl Scratch {
    pub fn new() -> Result<Self> {
        let made = guarded(|| {
            let folder = tempfile::Builder::new().prefix("spirale-").tempdir()?.keep();
            Ok((folder.clone(), move || remove(&folder)))
        });
        made.map(|(path, _removal)| Self { path, _removal }).map_err(unusable)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> Result {
        let path = self.path.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.path))
            .and_then(|()| fs::write(path, contents))
            .map_err(unusable)
    }

    /// A full disk cuts a program's output short, and that must not become a verdict.
    pub fn require_room(&self) -> Result {
        self.write(".room", [b'\n'; 64 << 10])
    }
}

fn unusable(error: io::Error) -> Error {
    refusal!("cannot write to the temporary folder {}: {error}", quoted_path(&std::env::temp_dir());
        "free some space there, or name another folder in TMPDIR (TEMP on Windows)")
}

/// Windows holds the files of a killed process for a moment, and a thread of ours may be adding one.
fn remove(folder: &Path) {
    for _ in 0..50 {
        if fs::remove_dir_all(folder).is_ok() || !folder.exists() {
            return;
        }
        thread::sleep(Duration::from_millis(20));
    }
}
