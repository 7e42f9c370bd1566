//! A lesson, as a page of its own.

use serde::Deserialize;
use serde_json::json;
use spirale_lessons::{CODE_LANGUAGES, CodeError, LessonRequest, Topic, Tutorial};
use spirale_problems::{FillMethod, Language};
use spirale_text::error::Result;
use spirale_text::input::parse_number;
use spirale_text::named::Named;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::request::{ProblemSource, Reply, answer, pick, unknown};
use crate::spiral::{SpiralOptions, cell, window};

#[derive(Deserialize)]
struct Asked {
    question: TopicRequest,
    #[serde(default)]
    spiral: SpiralOptions,
    method: Option<String>,
    code: Option<String>,
}

#[derive(Deserialize)]
#[serde(tag = "topic", rename_all = "lowercase")]
enum TopicRequest {
    Problem { source: ProblemSource, input: Option<String> },
    At { cell: [String; 2] },
    Find { number: String },
    Window { corners: [String; 4] },
    Grid { size: String },
}

impl Asked {
    fn tutorial(&self, code: Option<Language>) -> Result<Tutorial> {
        let mut numbered = self.spiral.choose();
        let topic = match &self.question {
            TopicRequest::Problem { source, input } => {
                let problem = source.load()?;
                let parsed = input.as_ref().map(|input| problem.parse(input.as_bytes(), true));
                let case = parsed.transpose()?.map(|parsed| parsed.case);
                let method = self.method.as_deref();
                return LessonRequest { method, code, case, argument: &problem.id, options: "" }
                    .tutorial(&problem);
            }
            TopicRequest::At { cell: place } => Topic::At(cell(&self.spiral.choose()?, place)?),
            TopicRequest::Find { number } => Topic::Find(parse_number(number)?),
            TopicRequest::Window { corners } => {
                let numbered = self.spiral.choose()?;
                let window = window(&numbered, corners)?;
                numbered.check_covers(window)?;
                Topic::Window(window)
            }
            TopicRequest::Grid { size } => {
                numbered = self.spiral.sized(size).choose();
                Topic::Grid(self.method.as_deref().map_or(Ok(FillMethod::Runs), pick)?)
            }
        };
        topic.tutorial(numbered?, code)
    }
}

/// Where there is no code for the spiral, the lesson comes without, and a note says so.
#[wasm_bindgen]
pub fn lesson(request: &str) -> Reply {
    answer(request, |asked: Asked, lang| {
        let (tutorial, note) =
            match asked.tutorial(asked.code.as_deref().map(code_language).transpose()?) {
                Err(error) if error.refusal::<CodeError>().is_some() => {
                    (asked.tutorial(None)?, Some(error.cause()))
                }
                tutorial => (tutorial?, None),
            };
        let (tutorial, note) =
            (tutorial.without_commands(), note.as_ref().map(|note| note.get(lang)));
        let (page, methods) = (tutorial.page(lang), tutorial.methods());
        Ok(json!({ "page": page, "methods": methods, "note": note }).to_string())
    })
}

fn code_language(name: &str) -> Result<Language> {
    let found = CODE_LANGUAGES.into_iter().find(|language| language.name() == name);
    Ok(found.ok_or_else(|| unknown(name, CODE_LANGUAGES.map(Language::name).into_iter()))?)
}
