//! The languages that a lesson's code comes in.

use spirale_text::named::Named;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CodeLanguage {
    Python,
    C,
    Cpp,
    Java,
    JavaScript,
}

impl Named for CodeLanguage {
    const NAMES: &'static [(&'static str, Self)] = &[
        ("python", Self::Python),
        ("c", Self::C),
        ("cpp", Self::Cpp),
        ("java", Self::Java),
        ("javascript", Self::JavaScript),
    ];
}

impl CodeLanguage {
    /// The usual one is first.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Python => &["py"],
            Self::C => &["c"],
            Self::Cpp => &["cpp", "cc", "cxx", "c++"],
            Self::Java => &["java"],
            Self::JavaScript => &["js", "cjs"],
        }
    }

    pub fn with_extension(extension: &str) -> Option<Self> {
        let mut all = Self::NAMES.iter().map(|&(_, language)| language);
        all.find(|language| language.extensions().contains(&extension))
    }

    /// What a learner would call the file of a program.
    pub fn file_name(self) -> String {
        format!("{}.{}", if self == Self::Java { "Main" } else { "main" }, self.extensions()[0])
    }

    pub(super) fn comment_sign(self) -> &'static str {
        if self == Self::Python { "#" } else { "//" }
    }
}
