//! The folders that a program may read: the system's and its toolchain's, less the user's own.

use std::path::{Path, PathBuf};
use std::{env, fs};

const SYSTEM: &[&str] = if cfg!(target_os = "macos") {
    &[
        "/usr",
        "/bin",
        "/sbin",
        "/private/etc",
        "/private/var/db",
        "/private/var/select",
        // Not all of /System, since /System/Volumes/Data leads to the user's files.
        "/System/Library",
        "/System/Volumes/Preboot/Cryptexes",
        "/Library/Apple",
        "/Library/Developer",
        "/Library/Frameworks",
        "/Library/Java",
        "/Library/Preferences",
        "/Applications/Xcode.app",
        "/opt/homebrew",
        "/opt/local",
        "/nix/store",
    ]
} else {
    &[
        "/usr",
        "/bin",
        "/sbin",
        "/lib",
        "/lib32",
        "/lib64",
        "/etc",
        "/proc",
        "/sys",
        "/home/linuxbrew/.linuxbrew",
        "/nix/store",
        "/gnu/store",
        "/snap",
    ]
};

/// `toolchain` may name files too, and paths that are not there. Nothing in the result leads into
/// one of `private`, the home folder or the temporary one, unless it lies inside that folder.
pub fn readable_folders(toolchain: &[PathBuf], private: &[PathBuf]) -> Vec<PathBuf> {
    let libraries = env::var_os("LD_LIBRARY_PATH").unwrap_or_default();
    let libraries = env::split_paths(&libraries).filter(|folder| folder.is_absolute());
    let wanted = SYSTEM.iter().map(PathBuf::from).chain(libraries).chain(toolchain.to_vec());
    let private = private.iter().cloned().chain(env::home_dir()).chain([env::temp_dir()]);
    let private = Vec::from_iter(private.filter_map(|folder| folder.canonicalize().ok()));

    let real = wanted.filter_map(|path| path.canonicalize().ok());
    let mut folders = Vec::from_iter(real.flat_map(|path| without(path, &private)));
    folders.sort();
    // Each costs a little at every start, and a folder covers those inside it.
    folders.dedup_by(|inner, outer| inner.starts_with(outer));
    folders
}

/// `path` itself, or else those of its parts that hold none of `private`.
fn without(path: PathBuf, private: &[PathBuf]) -> Vec<PathBuf> {
    if private.contains(&path) {
        return Vec::new();
    }
    if !private.iter().any(|folder| folder.starts_with(&path)) {
        return vec![path];
    }
    let parts = fs::read_dir(path).into_iter().flatten().flatten().map(|entry| entry.path());
    // A rule on a link would be a rule on what it leads to.
    parts.filter(|part| !Path::is_symlink(part)).flat_map(|part| without(part, private)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_class_inside_a_toolchain_is_cut_out_of_it() {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().canonicalize().unwrap();
        for part in ["lib", "src/class/kim", "src/other"] {
            fs::create_dir_all(root.join(part)).unwrap();
        }
        let mut found = readable_folders(std::slice::from_ref(&root), &[root.join("src/class")]);
        found.retain(|path| path.starts_with(&root));
        assert_eq!(found, [root.join("lib"), root.join("src/other")]);
    }
}
