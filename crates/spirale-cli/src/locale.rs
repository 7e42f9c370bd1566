//! The reader's language. It is settled before the arguments are parsed, since the help needs it.

use std::env;
use std::ffi::OsString;
use std::sync::OnceLock;

use spirale_text::lang::{Lang, Text};
use spirale_text::named::Named;

static LANG: OnceLock<Lang> = OnceLock::new();

/// Lets `--lang` win over the locale.
pub fn settle(words: &[OsString]) {
    if let Some(lang) = from_option(words) {
        LANG.get_or_init(|| lang);
    }
}

pub fn lang() -> Lang {
    *LANG.get_or_init(|| from_locale().unwrap_or(Lang::En))
}

/// One of two fixed texts.
pub fn either(english: &'static str, korean: &'static str) -> &'static str {
    Text(english, korean).get(lang())
}

fn from_option(words: &[OsString]) -> Option<Lang> {
    let mut words = words.iter().take_while(|word| *word != "--");
    while let Some(word) = words.next() {
        match word.to_str().and_then(|word| word.strip_prefix("--lang")) {
            Some("") => return Lang::from_name(words.next()?.to_str()?),
            Some(rest) if rest.starts_with('=') => return Lang::from_name(&rest[1..]),
            _ => {}
        }
    }
    None
}

/// In gettext's order. Windows and macOS keep the locale elsewhere, but a variable still wins.
fn from_locale() -> Option<Lang> {
    let variable = |name| env::var(name).ok().filter(|value| !value.is_empty());
    let named = |locale: &str| Lang::from_name(locale.split(['_', '-', '.', '@']).next()?);
    // Scripts ask for untranslated messages this way.
    if matches!(variable("LC_ALL").as_deref(), Some("C" | "POSIX")) {
        return None;
    }
    let preferred = variable("LANGUAGE").and_then(|list| list.split(':').find_map(named));
    preferred.or_else(|| {
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
        named(&locale.or_else(sys_locale::get_locale)?)
    })
}
