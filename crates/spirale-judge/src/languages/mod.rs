//! The learners' languages: how a source becomes a project, and how its errors read. A new one is
//! a file here, named in the list, and a toolchain in each host.

mod allowance;
mod c;
mod cpp;
mod csharp;
mod function;
mod go;
mod java;
mod javascript;
mod kotlin;
mod language;
mod notebook;
mod python;
mod rust;
mod tokens;
mod typescript;

pub use language::{Language, Source, limits_for};
pub use notebook::NOTEBOOK_EXTENSION;
pub use python::{PYPY, PYTHON};

pub const LANGUAGES: &[&Language] = &[
    &c::C,
    &cpp::CPP,
    &PYTHON,
    &PYPY,
    &java::JAVA,
    &javascript::JAVASCRIPT,
    &rust::RUST,
    &kotlin::KOTLIN,
    &go::GO,
    &csharp::CSHARP,
    &typescript::TYPESCRIPT,
];

pub fn with_extension(extension: &str) -> Option<&'static Language> {
    if extension == NOTEBOOK_EXTENSION {
        return Some(&PYTHON);
    }
    LANGUAGES.iter().copied().find(|language| language.extensions.contains(&extension))
}

/// The language that a command runs: `python3.12` is Python.
pub fn run_by(command: &str) -> Option<&'static Language> {
    let name = command.trim_end_matches(|c: char| !c.is_alphabetic());
    LANGUAGES.iter().copied().find(|language| language.runners.contains(&name))
}
