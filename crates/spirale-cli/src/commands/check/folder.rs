//! The files that a class has handed in.

use std::path::{Path, PathBuf};

use spirale_tutor::check::languages;
use spirale_tutor::error::{Action, Error, Result};
use spirale_tutor::text::{grouped, quoted_path};
use walkdir::{DirEntry, WalkDir};

use super::errors::CheckError;
use crate::output::extension;

const MOST_FILES: usize = 5000;
/// What systems, editors and compilers leave beside a student's work, as do names with a dot first.
const LITTER: [&str; 5] = ["__MACOSX", "__pycache__", "node_modules", "Thumbs.db", "desktop.ini"];
const BY_PRODUCTS: [&str; 5] = ["class", "o", "obj", "pyc", "iml"];
const ARCHIVES: [&str; 8] = ["zip", "7z", "rar", "tar", "gz", "tgz", "egg", "alz"];

/// One row of the table.
pub struct Entry {
    pub path: PathBuf,
    /// Why it cannot be graded, if that is known before it is read.
    pub refusal: Option<Error>,
}

/// Each of `paths`, or all that is under it, in order of name. What the check itself reads or
/// writes is in `own`, and is left out of a folder.
pub fn entries(paths: &[PathBuf], own: &[&Path]) -> Result<Vec<Entry>> {
    let own = Vec::from_iter(own.iter().filter_map(|path| path.canonicalize().ok()));
    let mut entries = Vec::new();
    for path in paths {
        match path.is_dir() {
            true => entries.extend(under(path, &own)?),
            false => entries.push(Entry { path: path.clone(), refusal: None }),
        }
    }
    Ok(entries)
}

fn under(folder: &Path, own: &[PathBuf]) -> Result<Vec<Entry>> {
    let is_work = |found: &DirEntry| {
        let is_own = || found.path().canonicalize().is_ok_and(|real| own.contains(&real));
        found.depth() == 0 || !(is_litter(found.path()) || is_own())
    };
    let mut entries: Vec<Entry> = Vec::new();
    let walk = WalkDir::new(folder)
        .follow_links(true)
        .sort_by_key(|found| natural_order(&found.file_name().to_string_lossy()));
    for found in walk.into_iter().filter_entry(is_work) {
        let entry = match found {
            Ok(found) => Entry { refusal: refusal(&found), path: found.into_path() },
            Err(error) => {
                let path = error.path().unwrap_or(folder).to_owned();
                Entry {
                    refusal: Some(Error::io(Action::Read, quoted_path(&path), error.into())),
                    path,
                }
            }
        };
        // A folder has a row only until something is found in it.
        entries.pop_if(|last| entry.path.starts_with(&last.path));
        entries.push(entry);
        if entries.len() > MOST_FILES {
            let (path, most) = (quoted_path(folder), grouped(MOST_FILES as u128));
            return Err(CheckError::TooManyFiles { path, most }.into());
        }
    }
    if entries.iter().all(|entry| entry.refusal.is_some()) {
        return Err(CheckError::NoSources { path: quoted_path(folder) }.into());
    }
    for Entry { path, .. } in &mut entries {
        *path = path.strip_prefix(".").unwrap_or(path).into();
    }
    Ok(entries)
}

/// Puts `2.py` before `10.py`: of two runs of digits, the shorter comes first.
fn natural_order(name: &str) -> Vec<(usize, Vec<u8>)> {
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    runs.map(|run| (if run[0].is_ascii_digit() { run.len() } else { usize::MAX }, run.into()))
        .collect()
}

fn is_litter(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.')
        || name.starts_with("~$")
        || LITTER.contains(&&*name)
        || BY_PRODUCTS.contains(&&*extension(path))
}

fn refusal(found: &DirEntry) -> Option<Error> {
    let (kind, extension) = (found.file_type(), extension(found.path()));
    let refusal = match languages::with_extension(&extension) {
        _ if kind.is_dir() => CheckError::EmptyFolder,
        Some(_) if kind.is_file() => return None,
        _ if ARCHIVES.contains(&&*extension) => CheckError::Archive,
        _ => CheckError::NotASource,
    };
    Some(refusal.into())
}
