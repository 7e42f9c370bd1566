//! A learner's language. This one id runs from a file's extension to the site's menu.
//!
//! Each crate keeps what it must know of a language in one file of that language's name.

use spirale_text::named::Named;

pub const NOTEBOOK_EXTENSION: &str = "ipynb";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Language {
    C,
    Cpp,
    Python,
    /// Another runtime for Python's sources.
    PyPy,
    Java,
    JavaScript,
    Rust,
    Kotlin,
    Go,
    CSharp,
    TypeScript,
}

/// As options, links and the site's saved work have them.
impl Named for Language {
    const NAMES: &'static [(&'static str, Self)] = &[
        ("c", Self::C),
        ("cpp", Self::Cpp),
        ("python", Self::Python),
        ("pypy", Self::PyPy),
        ("java", Self::Java),
        ("javascript", Self::JavaScript),
        ("rust", Self::Rust),
        ("kotlin", Self::Kotlin),
        ("go", Self::Go),
        ("csharp", Self::CSharp),
        ("typescript", Self::TypeScript),
    ];
}

impl Language {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::NAMES.iter().map(|&(_, language)| language)
    }

    /// For people, and for the `language` of a report.
    pub fn title(self) -> &'static str {
        match self {
            Self::C => "C",
            Self::Cpp => "C++",
            Self::Python => "Python",
            Self::PyPy => "PyPy",
            Self::Java => "Java",
            Self::JavaScript => "JavaScript",
            Self::Rust => "Rust",
            Self::Kotlin => "Kotlin",
            Self::Go => "Go",
            Self::CSharp => "C#",
            Self::TypeScript => "TypeScript",
        }
    }

    /// The usual one is first.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::C => &["c"],
            Self::Cpp => &["cpp", "cc", "cxx", "c++"],
            Self::Python => &["py"],
            Self::PyPy => &[],
            Self::Java => &["java"],
            Self::JavaScript => &["js", "cjs", "mjs"],
            Self::Rust => &["rs"],
            Self::Kotlin => &["kt"],
            Self::Go => &["go"],
            Self::CSharp => &["cs"],
            Self::TypeScript => &["ts"],
        }
    }

    pub fn with_extension(extension: &str) -> Option<Self> {
        let by_own = Self::all().find(|language| language.extensions().contains(&extension));
        by_own.or((extension == NOTEBOOK_EXTENSION).then_some(Self::Python))
    }

    /// What a learner would call the file of a program.
    pub fn file_name(self) -> String {
        let extension = self.extensions().first().unwrap_or(&"py");
        format!("{}.{extension}", if self == Self::Java { "Main" } else { "main" })
    }

    pub fn comment_sign(self) -> &'static str {
        if matches!(self, Self::Python | Self::PyPy) { "#" } else { "//" }
    }
}
