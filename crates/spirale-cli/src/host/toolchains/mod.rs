//! How each language is built and started here.

mod c;
mod csharp;
mod go;
mod javascript;
mod jvm;
mod python;
mod rust;
mod tool;
mod toolchain;

use spirale_problems::Language;

pub use python::prefer as prefer_python;
pub use tool::Tool;
pub use toolchain::{Plan, Site, ToolError, Toolchain};

pub fn of(language: Language) -> &'static Toolchain {
    match language {
        Language::C => &c::C,
        Language::Cpp => &c::CPP,
        Language::Python => &python::PYTHON,
        Language::PyPy => &python::PYPY,
        Language::Java => &jvm::JAVA,
        Language::Kotlin => &jvm::KOTLIN,
        Language::JavaScript => &javascript::JAVASCRIPT,
        Language::TypeScript => &javascript::TYPESCRIPT,
        Language::Rust => &rust::RUST,
        Language::Go => &go::GO,
        Language::CSharp => &csharp::CSHARP,
    }
}
