//! Temporary folders that go away, also on Ctrl-C.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, io, thread};

use spirale_text::error::{Error, Result};
use spirale_text::{quoted_path, refusals};

use super::process::Room;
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
    pub room: Room,
    _removal: Guard,
}

impl Scratch {
    pub fn new() -> Result<Self> {
        let made = guarded(|| {
            let folder = tempfile::Builder::new().prefix("spirale-").tempdir_in(base())?;
            let (room, folder) = (Room::inside(folder.path())?, folder.keep());
            Ok((room, move || remove(&folder)))
        });
        made.map(|(room, _removal)| Self { room, _removal }).map_err(unusable)
    }

    /// The working folder.
    pub fn path(&self) -> &Path {
        self.room.work()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> Result {
        // One at a time, since `create_dir_all` would bring back a folder that Ctrl-C has removed.
        let mut folder = self.path().to_owned();
        for part in Path::new(name).parent().into_iter().flat_map(Path::components) {
            folder.push(part);
            let _ = fs::create_dir(&folder);
        }
        fs::write(self.path().join(name), contents).map_err(unusable)
    }

    /// A report may be handed to a student, and this folder's path can hold the user's name.
    pub fn without_its_path(&self, message: &str) -> String {
        message.replace(&*self.path().join("").to_string_lossy(), "")
    }

    /// Fails if the disk is full. One more block is enough to tell.
    pub fn require_space(&self) -> Result {
        let file = tempfile::tempfile_in(self.room.outer());
        file.and_then(|mut file| file.write_all(&[b'\n'; 8 << 10])).map_err(unusable)
    }
}

/// No class path or module path can name a folder that has the list's separator in it.
fn base() -> PathBuf {
    let wanted = env::temp_dir();
    let is_listable = cfg!(windows) || env::join_paths([&wanted]).is_ok();
    if is_listable { std::path::absolute(&wanted).unwrap_or(wanted) } else { "/tmp".into() }
}

fn unusable(error: io::Error) -> Error {
    ScratchError::Unusable { folder: quoted_path(&base()), why: error }.into()
}

/// Windows holds the files of a killed process for a moment.
fn remove(folder: &Path) {
    for _ in 0..50 {
        if fs::remove_dir_all(folder).is_ok() || !folder.exists() {
            return;
        }
        #[cfg(unix)]
        unlock(folder);
        thread::sleep(Duration::from_millis(20));
    }
}

/// Nothing can be removed from a read-only folder. Links are not followed.
#[cfg(unix)]
fn unlock(folder: &Path) {
    use std::os::unix::fs::PermissionsExt;

    let _ = fs::set_permissions(folder, fs::Permissions::from_mode(0o700));
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            unlock(&entry.path());
        }
    }
}
