//! The TOML file of a method: its words, and its code in each language.

use std::collections::HashMap;

use serde::Deserialize;
use spirale_problems::Language;
use spirale_text::error::Result;
use spirale_text::input::pick_among;
use spirale_text::lang::Phrase;
use spirale_text::named::Named;

/// Those that every method has code in.
pub const CODE_LANGUAGES: [Language; 5] =
    [Language::Python, Language::C, Language::Cpp, Language::Java, Language::JavaScript];

pub fn code_language(name: Option<&str>) -> Result<Option<Language>> {
    pick_among("⟦code⟧", name, CODE_LANGUAGES.map(|one| (one.name(), one)).into_iter())
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct MethodFile {
    /// What the user calls it. The rest of a program has no name, and no words but its parts.
    #[serde(rename = "method")]
    pub name: String,
    /// Its function fills a square, and is given one side.
    pub takes_one_side: bool,
    pub idea: Phrase,
    /// When it is the better method.
    pub when: Phrase,
    pub cost: Phrase,
    /// How far the code can be trusted.
    pub range: Phrase,
    #[serde(rename = "trap")]
    pub traps: Vec<Phrase>,
    #[serde(rename = "part")]
    pub parts: Vec<PartWords>,
    /// By language. A comment `@id` starts that part.
    code: HashMap<String, String>,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PartWords {
    pub id: String,
    pub comment: Phrase,
    pub rule: Phrase,
}

impl MethodFile {
    pub fn parse(toml: &str) -> Self {
        toml_edit::de::from_str(toml).expect("a test reads every method")
    }

    pub fn code(&self, language: Language) -> &str {
        self.code.get(language.name()).expect("a request takes only CODE_LANGUAGES")
    }
}
