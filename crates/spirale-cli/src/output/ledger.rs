//! A hidden file that lists what we wrote in a folder, so that only those files are ever removed.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use spirale_text::error::{Action, Error, Result};
use spirale_text::quoted_path;

use super::destination::Destination;

/// `notes` is whatever else its writer must remember about the folder.
#[derive(Default, Deserialize, Serialize)]
pub struct Ledger<T> {
    #[serde(skip)]
    path: PathBuf,
    /// Each file's name, and the CRC-32 of what we put in it.
    files: BTreeMap<String, u32>,
    pub notes: T,
}

impl<T: Default + DeserializeOwned + Serialize> Ledger<T> {
    /// One that is missing or damaged lists nothing, which removes nothing.
    pub fn open(folder: &Path, name: &str) -> Self {
        let path = folder.join(name);
        let stored = fs::read(&path).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
        Self { path, ..stored.unwrap_or_default() }
    }

    pub fn path_of(&self, name: &str) -> PathBuf {
        self.path.with_file_name(name)
    }

    /// Of all that is in the folder now, in order.
    pub fn names_in_folder(&self) -> Vec<String> {
        let entries = self.path.parent().into_iter().flat_map(fs::read_dir).flatten().flatten();
        let mut names =
            Vec::from_iter(entries.filter_map(|one| one.file_name().into_string().ok()));
        names.sort();
        names
    }

    /// Whether we wrote the file, and nobody has changed it since.
    pub fn is_ours(&self, name: &str) -> bool {
        let Some(&written) = self.files.get(name) else { return false };
        fs::read(self.path_of(name)).is_ok_and(|bytes| crc32fast::hash(&bytes) == written)
    }

    pub fn write(&mut self, name: &str, bytes: &[u8]) -> Result {
        let path = self.path_of(name);
        if !fs::read(&path).is_ok_and(|old| old == bytes) {
            Destination::open(Some(&path))?.finish_with(bytes)?;
        }
        self.files.insert(name.into(), crc32fast::hash(bytes));
        Ok(())
    }

    /// Removes those of our files that are not `wanted`.
    pub fn keep_only(&mut self, wanted: impl Fn(&str) -> bool) -> Result {
        for name in self.names_in_folder().iter().filter(|name| !wanted(name) && self.is_ours(name))
        {
            let path = self.path_of(name);
            fs::remove_file(&path)
                .map_err(|error| Error::io(Action::Write, quoted_path(&path), error))?;
        }
        self.files.retain(|name, _| wanted(name));
        Ok(())
    }

    pub fn save(&self) -> Result {
        let json = serde_json::to_vec(self).map_err(std::io::Error::from)?;
        Destination::open(Some(&self.path))?.finish_with(json)
    }
}
