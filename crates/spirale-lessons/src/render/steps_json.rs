use serde::Serialize;
use serde_json::{Map, Value};
use spirale_text::lang::Lang;
use spirale_views::expr::Expr;

use crate::steps::{Fact, Lesson, Step, Subject, sentence, title};

#[derive(Serialize)]
pub struct Document<'a> {
    #[serde(flatten)]
    subject: &'a Subject,
    title: String,
    steps: Vec<Entry<'a>>,
}

#[derive(Serialize)]
struct Entry<'a> {
    #[serde(flatten)]
    fact: &'a Fact,
    text: String,
    equations: Vec<String>,
    formulas: Vec<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    part: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    variables: Option<Map<String, Value>>,
}

impl<'a> Document<'a> {
    pub fn new(lesson: &'a Lesson, lang: Lang) -> Self {
        let entry = |step: &'a Step| {
            let (worked, cue) = (step.workings.iter(), step.cue.as_ref());
            let variable = |(name, value): &(&str, String)| ((*name).into(), value.clone().into());
            Entry {
                fact: &step.fact,
                text: sentence(&step.fact, lang),
                equations: worked.filter(|one| one.has_working()).map(Expr::equation).collect(),
                formulas: step.workings.iter().filter_map(Expr::formula).collect(),
                part: cue.map(|cue| cue.part),
                variables: cue.map(|cue| cue.values.iter().map(variable).collect()),
            }
        };
        let (subject, steps) = (&lesson.subject, lesson.steps.iter().map(entry).collect());
        Self { subject, title: title(subject, lang), steps }
    }
}

/// Without the no-break spaces that are there only for a screen.
pub fn json_text(document: &impl Serialize) -> String {
    let text = serde_json::to_string_pretty(document).expect("every key is a string");
    text.replace('\u{a0}', " ") + "\n"
}
