//! A tutorial as data. The keys may be added to, and never changed.

use serde::Serialize;
use serde_json::{Value, json};
use spirale_text::lang::Lang;
use spirale_text::named::Named;

use super::steps_json::{Document, json_text};
use crate::tutorial::{About, Tutorial};

#[derive(Serialize)]
struct Whole<'a> {
    #[serde(flatten)]
    about: Option<Value>,
    #[serde(flatten)]
    lesson: Document<'a>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    rule: Vec<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    code: Option<Value>,
}

impl Tutorial {
    pub fn json(&self, lang: Lang) -> String {
        let listing = self.listing(lang);
        let rule = self.rule().into_iter().enumerate().map(|(nth, step)| {
            let code = listing.as_ref().map(|listing| listing.code_of(nth));
            json!({ "part": step.part, "text": step.rule.get(lang), "code": code })
        });
        let code = listing.as_ref().map(|listing| {
            json!({
                "language": listing.language.name(),
                "is_program": listing.is_program,
                "source": listing.source(),
            })
        });
        json_text(&Whole {
            about: self.about.as_ref().map(|about| about_json(about, lang)),
            lesson: Document::new(&self.lesson, lang),
            rule: rule.collect(),
            code,
        })
    }
}

fn about_json(about: &About, lang: Lang) -> Value {
    let methods =
        about.methods.iter().map(|(name, when)| json!({ "name": name, "when": when.get(lang) }));
    json!({
        "problem": about.id,
        "idea": about.idea.get(lang),
        "method": about.method,
        "methods": Value::from_iter(methods),
        "input": about.input,
        "output": about.output,
        "finish": about.finish.get(lang),
        "traps": Value::from_iter(about.traps.iter().map(|trap| trap.get(lang))),
        "cost": about.cost.get(lang),
    })
}
