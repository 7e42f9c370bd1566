//! The files that a class has handed in.

use std::collections::HashSet;
use std::path::{Path, PathBuf, absolute};

use spirale_problems::Language;
use spirale_text::error::{Action, Error, Result};
use spirale_text::{grouped, quoted_path};
use walkdir::{DirEntry, WalkDir};

use super::errors::CheckError;
use super::leftovers::{is_hidden, is_side_folder, is_tool_file, is_tool_folder};
use crate::output::extension;

const MOST_FILES: usize = 5000;
const ARCHIVES: [&str; 8] = ["zip", "7z", "rar", "tar", "gz", "tgz", "egg", "alz"];

/// One row of the table.
pub struct Entry {
    pub path: PathBuf,
    /// The end of its path, which names the student and none of the teacher's folders.
    pub name: PathBuf,
    /// Why it cannot be graded, if that is known before it is read.
    pub refusal: Option<Error>,
}

/// Each of `paths`, or all that is under it, in order of name. What the check itself reads or
/// writes is in `own`, and is left out of a folder.
pub fn entries(paths: &[PathBuf], own: &[&Path]) -> Result<Vec<Entry>> {
    let own = Vec::from_iter(own.iter().filter_map(|path| path.canonicalize().ok()));
    let mut entries = Vec::new();
    for (path, name) in paths.iter().zip(distinct_ends(paths)) {
        match path.is_dir() {
            true if paths.len() == 1 => entries.extend(under(path, Path::new(""), &own)?),
            true => entries.extend(under(path, &name, &own)?),
            false => entries.push(Entry { path: path.clone(), name, refusal: None }),
        }
    }
    Ok(entries)
}

/// The last parts of each path, as few as tell them apart.
fn distinct_ends(paths: &[PathBuf]) -> Vec<PathBuf> {
    let whole = Vec::from_iter(paths.iter().map(|path| absolute(path).unwrap_or(path.clone())));
    let ends = |parts: usize| {
        let end =
            |path: &PathBuf| path.iter().skip(path.iter().count().saturating_sub(parts)).collect();
        whole.iter().map(end).collect::<Vec<PathBuf>>()
    };
    let distinct = |paths: &[PathBuf]| paths.iter().collect::<HashSet<_>>().len();
    (1..).map(ends).find(|ends| distinct(ends) == distinct(&whole)).unwrap_or_default()
}

/// `name` stands for `folder` in the names of its entries.
fn under(folder: &Path, name: &Path, own: &[PathBuf]) -> Result<Vec<Entry>> {
    let entry = |path: &Path, refusal: Option<Error>| Entry {
        path: path.strip_prefix(".").unwrap_or(path).into(),
        name: name.join(path.strip_prefix(folder).unwrap_or(path)),
        refusal,
    };
    let is_own = |path: &Path| path.canonicalize().is_ok_and(|real| own.contains(&real));
    let mut walk = WalkDir::new(folder)
        .min_depth(1)
        .follow_links(true)
        .sort_by_key(|found| natural_order(&found.file_name().to_string_lossy()))
        .into_iter()
        .filter_entry(|found| !is_leftover(found) && !is_own(found.path()));
    let mut entries: Vec<Entry> = Vec::new();
    while let Some(found) = walk.next() {
        let entry = match found {
            Ok(found) if leaves_its_student(&found) => {
                if found.file_type().is_dir() {
                    walk.skip_current_dir();
                }
                entry(found.path(), Some(CheckError::LinkOutside.into()))
            }
            Ok(found)
                if found.file_type().is_dir()
                    && found.depth() > 1
                    && is_side_folder(found.path()) =>
            {
                continue;
            }
            Ok(found) => entry(found.path(), refusal(&found)),
            Err(error) => {
                let path = error.path().unwrap_or(folder).to_owned();
                entry(&path, Some(Error::io(Action::Read, quoted_path(&path), error.into())))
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
    Ok(entries)
}

fn is_leftover(found: &DirEntry) -> bool {
    let path = found.path();
    match Language::with_extension(&extension(path)) {
        _ if is_hidden(path) => true,
        _ if found.file_type().is_dir() => is_tool_folder(path),
        Some(_) => false,
        None => is_tool_file(path, found.depth() == 1),
    }
}

/// A link in a student's folder could hand in a classmate's work, or show the teacher's file on
/// the student's page. One at the top is the teacher's own arrangement.
fn leaves_its_student(found: &DirEntry) -> bool {
    let student = found.path().ancestors().nth(found.depth() - 1).unwrap_or(found.path());
    let real = |path: &Path| path.canonicalize().unwrap_or_default();
    found.path_is_symlink() && !real(found.path()).starts_with(real(student))
}

/// Puts `2.py` before `10.py`: of two runs of digits, the shorter comes first.
fn natural_order(name: &str) -> Vec<(usize, Vec<u8>)> {
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    runs.map(|run| (if run[0].is_ascii_digit() { run.len() } else { usize::MAX }, run.into()))
        .collect()
}

fn refusal(found: &DirEntry) -> Option<Error> {
    let (kind, extension) = (found.file_type(), extension(found.path()));
    let refusal = match Language::with_extension(&extension) {
        _ if kind.is_dir() => CheckError::EmptyFolder,
        Some(_) if kind.is_file() => return None,
        _ if ARCHIVES.contains(&&*extension) => CheckError::Archive,
        _ => CheckError::NotASource,
    };
    Some(refusal.into())
}
