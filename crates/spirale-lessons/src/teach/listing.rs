//! A recipe's sources, put together into one piece of code for a reader.
//!
//! In a source, a comment `@name` starts the part of that name. A line that ends in `@use file`
//! brings in another recipe, and is replaced by it here.

use spirale_problems::Language;
use spirale_text::lang::{Lang, Phrase};
use spirale_text::particles::attach_particles;
use spirale_views::spiral::Numbered;

use super::orientation::{as_written, slots};
use super::recipe::{Recipe, USE};

const HEADER_SIGNS: [&str; 4] = ["import ", "from ", "#include <", "using namespace "];

/// A method for one orientation, and perhaps the rest of a program round it.
#[derive(Clone, Copy)]
pub struct Blueprint {
    pub recipe: Recipe,
    pub program: Option<Recipe>,
    pub numbered: Numbered,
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

/// A piece of a part's source, and what replaces it.
struct Change {
    part: &'static str,
    written: String,
    wanted: String,
}

impl Blueprint {
    /// From the one that the others build on, to the whole.
    fn recipes(&self) -> Vec<Recipe> {
        let mut all = Vec::from_iter(std::iter::successors(Some(self.recipe), |one| one.base()));
        all.reverse();
        all.extend(self.program);
        all
    }

    pub fn rule(&self) -> Vec<RuleStep> {
        let mut steps = Vec::new();
        for recipe in self.recipes() {
            let slots = slots(recipe, self.numbered);
            let filled = |phrase: &Phrase| {
                Phrase::new(|lang| {
                    attach_particles(&slots.iter().fold(
                        phrase.get(lang).into(),
                        |text: String, slot| {
                            text.replace(&format!("{{{}}}", slot.name), slot.text.get(lang))
                        },
                    ))
                })
            };
            steps.extend(recipe.words().parts.into_iter().map(|part| RuleStep {
                rule: filled(&part.rule),
                comment: filled(&part.comment),
                part: part.id,
            }));
        }
        steps
    }

    pub fn listing(&self, language: Language, lang: Lang) -> Listing {
        let (rule, sign) = (self.rule(), language.comment_sign());
        let mut parts = vec![CodePart::default()];
        for line in self.lines(language) {
            let marker = line.split_once(&format!("{sign} @"));
            let step = marker.and_then(|(_, name)| rule.iter().find(|step| step.part == name));
            let line = match marker.zip(step) {
                Some(((indent, name), step)) => {
                    parts.push(CodePart { name: name.into(), code: String::new() });
                    format!("{indent}{sign} {}", step.comment.get(lang))
                }
                None => line,
            };
            parts.last_mut().into_iter().for_each(|part| part.code.extend([&line, "\n"]));
        }
        let changes = self.changes(language);
        for part in &mut parts {
            part.code = changed(&part.code, changes.iter().filter(|one| one.part == part.name));
        }
        Listing { language, is_program: self.program.is_some(), parts }
    }

    /// The lines of every recipe in turn, with their imports gathered at the top.
    fn lines(&self, language: Language) -> Vec<String> {
        let (mut headers, mut bodies) = (Vec::new(), Vec::new());
        for recipe in self.recipes() {
            let lines = recipe.source(language).lines().filter(|line| !is_plumbing(line));
            let is_header = |line: &&str| HEADER_SIGNS.iter().any(|sign| line.starts_with(sign));
            let (own, mut body): (Vec<&str>, Vec<&str>) = lines.partition(is_header);
            if language == Language::Java {
                body.retain(|line| !line.starts_with("class ") && *line != "}");
            }
            headers.extend(own);
            bodies.push(body.join("\n").trim_matches('\n').to_owned());
        }
        headers.sort_unstable();
        headers.dedup();
        let gap = if language == Language::Python { "\n\n\n" } else { "\n\n" };
        let mut code = bodies.join(gap);
        if language == Language::Java {
            let class = if self.program.is_some() { "public class Main" } else { "class Spiral" };
            code = format!("{class} {{\n{code}\n}}");
        }
        if !headers.is_empty() {
            code = headers.join("\n") + gap + &code;
        }
        code.lines().map(String::from).collect()
    }

    fn changes(&self, language: Language) -> Vec<Change> {
        let spelled = |code: String| match language {
            Language::JavaScript => code.replace(" == ", " === "),
            _ => code,
        };
        let mut changes = Vec::new();
        for recipe in self.recipes() {
            let written = as_written(recipe).map(|usual| slots(recipe, usual)).unwrap_or_default();
            for (written, wanted) in written.into_iter().zip(slots(recipe, self.numbered)) {
                changes.extend(written.part.map(|part| Change {
                    part,
                    written: spelled(written.text.en),
                    wanted: spelled(wanted.text.en),
                }));
            }
        }
        if (self.program, self.recipe) == (Some(Recipe::PrintAndSearch), Recipe::FillWalls) {
            changes.push(Change { part: "read", written: "(n)".into(), wanted: "(n, n)".into() });
        }
        changes
    }
}

/// What only joins one source file to another.
fn is_plumbing(line: &str) -> bool {
    line.contains(USE) || line.starts_with("module.exports")
}

/// Each change is looked for after the one before it. The first line is the part's comment.
fn changed<'a>(code: &str, changes: impl Iterator<Item = &'a Change>) -> String {
    let (comment, mut rest) = code.split_at(code.find('\n').unwrap_or(0));
    let mut done = comment.to_owned();
    for Change { written, wanted, .. } in changes {
        let (before, after) = rest.split_once(written).expect("a test makes every listing");
        done.extend([before, wanted]);
        rest = after;
    }
    done + rest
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

#[cfg(test)]
mod tests {
    use super::super::recipe::CODE_LANGUAGES;
    use super::{Blueprint, Lang, Recipe, as_written};

    #[test]
    fn every_source_has_its_recipes_parts_in_order_and_every_slot() {
        for &recipe in Recipe::ALL {
            let numbered = as_written(recipe.base().unwrap_or(recipe)).unwrap();
            let blueprint = Blueprint { recipe, program: None, numbered };
            let rule = blueprint.rule();
            for language in CODE_LANGUAGES {
                let listing = blueprint.listing(language, Lang::Ko);
                let names = listing.parts[1..].iter().map(|part| &part.name);
                assert!(names.eq(rule.iter().map(|step| &step.part)), "{recipe:?} {language:?}");
                assert!(!listing.source().contains(" @u"), "{recipe:?} {language:?}");
            }
            for text in rule.iter().flat_map(|step| [&step.rule, &step.comment]) {
                assert!(!text.en.contains('{') && !text.ko.contains('{'), "{text:?}");
                assert!(text.ko.contains(|c| ('가'..='힣').contains(&c)), "{text:?}");
            }
        }
    }
}
