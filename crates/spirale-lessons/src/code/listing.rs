//! A method's code, put together for a reader and cut into its parts.

use std::collections::BTreeSet;

use spirale_problems::Language;
use spirale_text::lang::{Lang, Phrase};
use spirale_text::particles::attach_particles;

use super::method_file::MethodFile;
use super::placeholders::Placeholders;

const HEADER_SIGNS: [&str; 4] = ["import ", "from ", "#include <", "using namespace "];

/// A method for one orientation, and perhaps the rest of a program round it.
pub struct Blueprint {
    pub method: MethodFile,
    pub is_program: bool,
    /// From the one that the others build on, to the whole.
    pub pieces: Vec<(MethodFile, Placeholders)>,
}

/// One step of the general rule.
pub struct RuleStep {
    pub part: String,
    pub rule: Phrase,
    comment: Phrase,
}

pub struct Listing {
    pub language: Language,
    pub is_program: bool,
    /// The first has no name: it is what comes before the first step.
    pub parts: Vec<CodePart>,
}

#[derive(Default)]
pub struct CodePart {
    pub name: String,
    pub code: String,
}

impl Blueprint {
    pub fn rule(&self) -> Vec<RuleStep> {
        let mut steps = Vec::new();
        for (file, placeholders) in &self.pieces {
            let filled = |phrase: &Phrase| {
                Phrase::new(|lang| {
                    let text = placeholders.fill(phrase.get(lang), |value| value.get(lang).into());
                    attach_particles(&text)
                })
            };
            steps.extend(file.parts.iter().map(|part| RuleStep {
                part: part.id.clone(),
                rule: filled(&part.rule),
                comment: filled(&part.comment),
            }));
        }
        steps
    }

    pub fn listing(&self, language: Language, lang: Lang) -> Listing {
        let (rule, sign) = (self.rule(), language.comment_sign());
        let mut parts = vec![CodePart::default()];
        for line in self.source(language).lines() {
            let marker = line.split_once(&format!("{sign} @"));
            let step = marker.and_then(|(_, name)| rule.iter().find(|step| step.part == name));
            let line = match marker.zip(step) {
                Some(((indent, name), step)) => {
                    parts.push(CodePart { name: name.into(), code: String::new() });
                    format!("{indent}{sign} {}", step.comment.get(lang))
                }
                None => line.into(),
            };
            parts.last_mut().into_iter().for_each(|part| part.code.extend([&line, "\n"]));
        }
        Listing { language, is_program: self.is_program, parts }
    }

    /// The code of every piece in turn, with their imports gathered at the top.
    fn source(&self, language: Language) -> String {
        let equals = if language == Language::JavaScript { " === " } else { " == " };
        let (mut headers, mut bodies) = (BTreeSet::new(), Vec::new());
        for (file, placeholders) in &self.pieces {
            let code =
                placeholders.fill(file.code(language), |value| value.en.replace(" == ", equals));
            let is_header = |line: &&str| HEADER_SIGNS.iter().any(|sign| line.starts_with(sign));
            let (own, body): (Vec<&str>, Vec<&str>) = code.lines().partition(is_header);
            headers.extend(own.into_iter().map(String::from));
            bodies.push(body.join("\n").trim_matches('\n').to_owned());
        }
        let gap = if language == Language::Python { "\n\n\n" } else { "\n\n" };
        let mut code = bodies.join(gap);
        if language == Language::Java {
            let class = if self.is_program { "public class Main" } else { "class Spiral" };
            code = format!("{class} {{\n{code}\n}}");
        }
        if headers.is_empty() { code } else { Vec::from_iter(headers).join("\n") + gap + &code }
    }
}

impl Listing {
    pub fn source(&self) -> String {
        self.parts.iter().map(|part| &*part.code).collect()
    }

    /// The code of a step. The first step also gets what comes before it.
    pub fn code_of(&self, step: usize) -> String {
        let parts =
            if step == 0 { self.parts.get(..2) } else { self.parts.get(step + 1..step + 2) };
        let code: String = parts.unwrap_or_default().iter().map(|part| &*part.code).collect();
        code.trim_end().to_owned() + "\n"
    }
}
