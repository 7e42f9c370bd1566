//! The problems.

use serde::Deserialize;
use serde_json::{Value, json};
use spirale_lessons::{CODE_LANGUAGES, starter};
use spirale_problems::{Chapter, Filter, Problem};
use spirale_text::input::lenient_text;
use spirale_text::named::Named;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::request::{ProblemSource, Reply, answer};

#[derive(Deserialize)]
struct Nothing {}

#[wasm_bindgen]
pub fn course(request: &str) -> Reply {
    answer(request, |Nothing {}, lang| {
        let entry = |problem: &Problem| {
            let (Problem { id, title, .. }, summary) = (problem, problem.summary.get(lang));
            json!({ "id": id, "title": title, "summary": summary })
        };
        let chapter = |Chapter { idea, exercises }: &Chapter| {
            let twins = exercises.iter().map(|twins| Value::from_iter(twins.iter().map(entry)));
            json!({ "idea": idea.get(lang), "exercises": Value::from_iter(twins) })
        };
        let chapters = spirale_problems::course(&Filter { judge: None, words: &[] })?;
        Ok(Value::from_iter(chapters.iter().map(chapter)).to_string())
    })
}

#[wasm_bindgen]
pub fn problem(request: &str) -> Reply {
    answer(request, |source: ProblemSource, lang| {
        let problem = source.load()?;
        let mut card = problem.card(lang)?;
        let starters = CODE_LANGUAGES.map(|code| (code.name(), starter(&problem, code, lang)));
        card["starters"] = Value::from_iter(starters);
        Ok(card.to_string())
    })
}

/// A file's text, in whichever encoding it was saved.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> String {
    lenient_text(bytes).into_owned()
}
