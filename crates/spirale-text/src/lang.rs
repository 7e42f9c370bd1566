//! English and Korean. Every text is written as a pair, so a missing translation cannot compile.

use crate::named::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    En,
    Ko,
}

impl Named for Lang {
    const NAMES: &'static [(&'static str, Self)] = &[("en", Self::En), ("ko", Self::Ko)];
}

/// A fixed text: English, then Korean.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Text(pub &'static str, pub &'static str);

impl Text {
    pub fn get(self, lang: Lang) -> &'static str {
        match lang {
            Lang::En => self.0,
            Lang::Ko => self.1,
        }
    }
}

/// A text that is made before the reader's language is known.
#[derive(Clone, Debug, Default, PartialEq, serde::Deserialize, serde::Serialize)]
pub struct Phrase {
    pub en: String,
    pub ko: String,
}

impl Phrase {
    pub fn new(word: impl Fn(Lang) -> String) -> Self {
        Self { en: word(Lang::En), ko: word(Lang::Ko) }
    }

    pub fn get(&self, lang: Lang) -> &str {
        match lang {
            Lang::En => &self.en,
            Lang::Ko => &self.ko,
        }
    }

    pub fn joined(phrases: &[Self], separator: &str) -> Self {
        let all = |lang| phrases.iter().map(|phrase| phrase.get(lang)).collect::<Vec<_>>();
        Self::new(|lang| all(lang).join(separator))
    }

    /// Whatever `words` says in each language.
    pub fn of(words: impl Worded) -> Self {
        Self::new(|lang| words.worded(lang))
    }
}

/// What can stand in a sentence.
pub trait Worded {
    fn worded(&self, lang: Lang) -> String;
}

impl Worded for Text {
    fn worded(&self, lang: Lang) -> String {
        self.get(lang).into()
    }
}

impl Worded for Phrase {
    fn worded(&self, lang: Lang) -> String {
        self.get(lang).into()
    }
}

impl<W: Worded + ?Sized> Worded for &W {
    fn worded(&self, lang: Lang) -> String {
        W::worded(self, lang)
    }
}

macro_rules! same_in_both_languages {
    ($($kind:ty),+) => {$(
        impl Worded for $kind {
            fn worded(&self, _: Lang) -> String {
                self.to_string()
            }
        }
    )+};
}

same_in_both_languages!(str, String, usize, u32, u64, u128, i64, i128);
same_in_both_languages!(spirale::Number, spirale::Cell);

/// Formats one of two strings: English, then Korean.
///
/// See [`attach_particles`](crate::particles::attach_particles) for `[은]`.
#[macro_export]
macro_rules! say {
    ($lang:expr, $en:literal, $ko:literal $(,)?) => {
        match $lang {
            $crate::lang::Lang::En => format!($en),
            $crate::lang::Lang::Ko => $crate::particles::attach_particles(&format!($ko)),
        }
    };
}

/// Formats both strings into a [`Phrase`].
#[macro_export]
macro_rules! phrase {
    ($en:literal, $ko:literal $(,)?) => {
        $crate::lang::Phrase::new(|lang| $crate::say!(lang, $en, $ko))
    };
}
