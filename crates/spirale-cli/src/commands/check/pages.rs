//! `--reports`: a folder with a page for each source, and their index.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use spirale_tutor::error::{Action, Error, Result};
use spirale_tutor::html::is_our_page;
use spirale_tutor::text::quoted_path;

use super::errors::CheckError;
use crate::output::Destination;

const INDEX: &str = "index.html";
/// In characters, of up to four bytes each. A file's name may have 255 bytes.
const LONGEST_NAME: usize = 56;

pub struct Pages {
    folder: PathBuf,
    names: Vec<String>,
}

impl Pages {
    /// Makes the folder, and refuses now if a page would take the place of someone's file.
    pub fn new(folder: &Path, sources: &[&Path]) -> Result<Self> {
        let pages = Self { folder: folder.into(), names: page_names(sources) };
        for name in pages.names.iter().map(String::as_str).chain([INDEX]) {
            let path = folder.join(name);
            let is_ours =
                || path.is_file() && fs::read_to_string(&path).is_ok_and(|text| is_our_page(&text));
            if path.exists() && !is_ours() {
                return Err(CheckError::ReplacesOtherPage { path: quoted_path(&path) }.into());
            }
        }
        fs::create_dir_all(folder)
            .map_err(|error| Error::io(Action::Write, quoted_path(folder), error))?;
        Ok(pages)
    }

    /// Gives the name of the page, which is of the `nth` source.
    pub fn write(&self, nth: usize, page: String) -> Result<String> {
        self.save(&self.names[nth], page).map(|()| self.names[nth].clone())
    }

    pub fn write_index(&self, index: String) -> Result {
        self.save(INDEX, index)
    }

    fn save(&self, name: &str, page: String) -> Result {
        Destination::open(Some(&self.folder.join(name)))?.finish_with(page)
    }
}

/// Each names its source from their common folder on, and needs no escape in a link. No two
/// differ in case alone, and the prefix keeps `con.py` from naming a device of Windows.
fn page_names(sources: &[&Path]) -> Vec<String> {
    let holds_all = |folder: &&Path| sources.iter().all(|source| source.starts_with(folder));
    let common = sources.first().and_then(|first| first.ancestors().skip(1).find(holds_all));
    let mut taken = HashSet::new();
    let name = |source: &&Path| {
        let own_part = common.and_then(|folder| source.strip_prefix(folder).ok()).unwrap_or(source);
        let plain = |c: char| if c.is_alphanumeric() || ".-".contains(c) { c } else { '_' };
        let stem: String =
            own_part.to_string_lossy().chars().map(plain).take(LONGEST_NAME).collect();
        let mut name = format!("report-{stem}.html");
        for copy in 2.. {
            if taken.insert(name.to_lowercase()) {
                break;
            }
            name = format!("report-{stem}-{copy}.html");
        }
        name
    };
    sources.iter().map(name).collect()
}
