//! The user's home folder, kept out of what is handed on to others.

use std::env;
use std::path::MAIN_SEPARATOR;

pub fn without_home(text: &str) -> String {
    match env::home_dir().filter(|home| home.parent().is_some()) {
        Some(home) => {
            text.replace(&*home.join("").to_string_lossy(), &format!("~{MAIN_SEPARATOR}"))
        }
        None => text.into(),
    }
}
