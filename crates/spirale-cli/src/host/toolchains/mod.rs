//! How each language is built and started here. A new one is a file, named in the list.

mod c;
mod csharp;
mod go;
mod javascript;
mod jvm;
mod python;
mod rust;
mod tool;
mod toolchain;

use spirale_text::error::Result;

pub use python::prefer as prefer_python;
pub use tool::Tool;
pub use toolchain::{Plan, Site, ToolError, Toolchain};

const TOOLCHAINS: &[&Toolchain] = &[
    &c::C,
    &c::CPP,
    &python::PYTHON,
    &python::PYPY,
    &jvm::JAVA,
    &jvm::KOTLIN,
    &javascript::JAVASCRIPT,
    &javascript::TYPESCRIPT,
    &rust::RUST,
    &go::GO,
    &csharp::CSHARP,
];

pub fn of(language: &'static str) -> Result<&'static Toolchain> {
    let found = TOOLCHAINS.iter().copied().find(|toolchain| toolchain.language == language);
    Ok(found.ok_or(ToolError::NoToolchain { language })?)
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_language_has_a_toolchain() {
        for language in spirale_judge::languages::LANGUAGES {
            assert!(super::of(language.name).is_ok(), "{}", language.name);
        }
    }
}
