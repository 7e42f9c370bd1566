//! What the formatter and the compiler cannot hold the source to.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use unicode_width::UnicodeWidthStr;

const CRATES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

const FRONT_ENDS: [&str; 3] = ["spirale-cli", "spirale-py", "spirale-wasm"];

fn source_folders(but: &[&str]) -> Vec<PathBuf> {
    let names = crate::run::names_in(CRATES).into_iter().filter(|name| !but.contains(&&**name));
    names.map(|name| Path::new(CRATES).join(name).join("src")).collect()
}

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let own = paths.filter(|path| !path.ends_with("programs") && !path.ends_with("node_modules"));
    let found = own.flat_map(|path| if path.is_dir() { rust_files(&path) } else { vec![path] });
    found.filter(|path| path.extension().is_some_and(|end| end == "rs")).collect()
}

#[test]
fn no_line_passes_the_formatters_width() {
    for path in rust_files(Path::new(CRATES)) {
        let text = fs::read_to_string(&path).unwrap();
        assert_eq!(text.lines().find(|line| line.width() > 100), None, "{}", path.display());
    }
}

#[test]
fn nothing_below_the_front_ends_touches_a_file_process_thread_or_clock() {
    for path in source_folders(&FRONT_ENDS).iter().flat_map(|folder| rust_files(folder)) {
        let text = fs::read_to_string(&path).unwrap();
        for sign in ["std::fs", "std::process", "std::thread", "std::env", "Instant", "SystemTime"]
        {
            assert!(!text.contains(sign), "{}: {sign}", path.display());
        }
    }
}

/// The files that a file names by `crate::` or `super::`. A folder stands for its `mod.rs`.
fn imports(file: &Path, root: &Path) -> Vec<PathBuf> {
    let text = fs::read_to_string(file).unwrap();
    let code = text.split("#[cfg(test)]").next().unwrap();
    let code: String = code.lines().filter(|line| !line.trim().starts_with("//")).collect();
    let (folder, is_list) = (file.parent().unwrap(), file.ends_with("mod.rs"));
    let parent = if is_list { folder.parent().unwrap() } else { folder };
    let mut found = Vec::new();
    for (sign, base) in [(" crate::", root), (" super::", parent), ("pub use ", folder)] {
        for rest in code.split(sign).skip(1) {
            let names =
                rest.split([';', '(', '<']).next().unwrap().split([':', '{', '}', ',', ' ']);
            let mut place = base.to_owned();
            for name in names.filter(|name| !name.is_empty()) {
                let (as_file, as_folder) = (place.join(format!("{name}.rs")), place.join(name));
                if as_file.is_file() {
                    found.push(as_file);
                    place = base.to_owned();
                } else if as_folder.is_dir() {
                    place = as_folder;
                }
            }
            found.extend((place != base).then(|| place.join("mod.rs")));
        }
    }
    found.retain(|other| other != file);
    found
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    for root in source_folders(&[]) {
        let with_imports = |file: PathBuf| (file.clone(), imports(&file, &root));
        let mut left: BTreeMap<_, _> = rust_files(&root).into_iter().map(with_imports).collect();
        while let Some(file) =
            left.keys().find(|file| left[*file].iter().all(|one| !left.contains_key(one)))
        {
            left.remove(&file.clone());
        }
        assert!(left.is_empty(), "{left:#?}");
    }
}

#[test]
fn each_setting_that_a_message_names_is_an_option() {
    let commands = ["path", "ray", "check", "explain", "draw window"];
    let help = commands.map(|command| crate::run::output(&format!("{command} --help"))).concat();
    // The site's editor says which language a source is in.
    let help = help + "--extension";
    for path in source_folders(&[]).iter().flat_map(|folder| rust_files(folder)) {
        let text = fs::read_to_string(&path).unwrap();
        for rest in text.split('⟦').skip(1).filter(|rest| !rest.starts_with('\'')) {
            let name = rest.split([' ', '⟧']).next().unwrap();
            assert!(help.contains(&format!("--{name}")), "{}: {name}", path.display());
        }
    }
}
