use serde::Serialize;

use super::lesson::{Fact, Lesson, Question};
use super::wording::{sentence, title};
use crate::lang::Lang;

#[derive(Serialize)]
struct Document<'a> {
    #[serde(flatten)]
    question: &'a Question,
    title: String,
    steps: Vec<Entry<'a>>,
}

#[derive(Serialize)]
struct Entry<'a> {
    #[serde(flatten)]
    fact: &'a Fact,
    text: String,
    equations: &'a [String],
}

pub fn json(lesson: &Lesson, lang: Lang) -> String {
    let steps = lesson.steps.iter().map(|step| Entry {
        fact: &step.fact,
        text: sentence(&step.fact, lang),
        equations: &step.equations,
    });
    let document = Document {
        question: &lesson.question,
        title: title(&lesson.question, lang),
        steps: steps.collect(),
    };
    serde_json::to_string_pretty(&document).expect("every key is a string").replace('\u{a0}', " ")
        + "\n"
}
