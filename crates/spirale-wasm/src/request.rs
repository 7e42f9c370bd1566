//! What every request has in common.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use spirale_problems::{Problem, named};
use spirale_text::error::Result;
use spirale_text::lang::Lang;
use spirale_text::named::Named;
use spirale_text::{quoted, refusals};

/// An error is thrown as text.
pub type Reply<T = String> = std::result::Result<T, String>;

refusals! {
    pub enum RequestError {
        Unknown { word: String, known: String } =>
            cause("{word} is not one of the choices", "{word}[은] 고를 수 없는 값입니다"),
            fix("choose one of {known}", "{known} 중에서 고르세요");
    }
}

#[derive(Deserialize)]
struct Envelope {
    lang: String,
}

pub fn read<T: DeserializeOwned>(json: &str) -> Reply<(T, Lang)> {
    let Envelope { lang } = serde_json::from_str(json).map_err(|error| error.to_string())?;
    let request = serde_json::from_str(json).map_err(|error| error.to_string())?;
    Ok((request, Lang::from_name(&lang).unwrap_or(Lang::En)))
}

pub fn answer<T: DeserializeOwned, R>(
    json: &str,
    work: impl FnOnce(T, Lang) -> Result<R>,
) -> Reply<R> {
    let (request, lang) = read(json)?;
    work(request, lang).map_err(|error| error.message(lang))
}

pub fn pick<T: Named>(word: &str) -> Result<T> {
    T::from_name(word).ok_or_else(|| unknown(word, T::names()).into())
}

pub fn unknown(word: &str, known: impl Iterator<Item = &'static str>) -> RequestError {
    RequestError::Unknown { word: quoted(word), known: Vec::from_iter(known).join(", ") }
}

/// A built-in problem's name, or a teacher's file.
#[derive(Deserialize)]
pub struct ProblemSource {
    id: String,
    toml: Option<String>,
}

impl ProblemSource {
    pub fn load(&self) -> Result<Problem> {
        match &self.toml {
            Some(toml) => Problem::from_file(toml.as_bytes(), &self.id),
            None => named(&self.id),
        }
    }
}
