//! Temporary folders that go away, also on Ctrl-C.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io, thread};

use spirale_tutor::error::{Error, Result};
use spirale_tutor::refusals;
use spirale_tutor::text::quoted_path;

use crate::interrupt::{Guard, guarded};

refusals! {
    enum ScratchError {
        Unusable { folder: String, why: io::Error } =>
            cause("cannot write to the temporary folder {folder}: {why}",
                  "임시 폴더 {folder}에 쓸 수 없습니다: {why}"),
            fix("free some space there, or name another folder in TMPDIR (TEMP on Windows)",
                "그 폴더의 공간을 비우거나, TMPDIR(Windows에서는 TEMP)에 다른 폴더를 지정하세요");
    }
}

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

    /// Fails if the disk is full. One more block is enough to tell.
    pub fn require_room(&self) -> Result {
        self.write(".room", [b'\n'; 8 << 10])
    }
}

fn unusable(error: io::Error) -> Error {
    ScratchError::Unusable { folder: quoted_path(&std::env::temp_dir()), why: error }.into()
}

/// Windows holds the files of a killed process for a moment.
fn remove(folder: &Path) {
    for _ in 0..50 {
        if fs::remove_dir_all(folder).is_ok() || !folder.exists() {
            return;
        }
        thread::sleep(Duration::from_millis(20));
    }
}
