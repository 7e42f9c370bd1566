//! A tutorial as one page.

use spirale_text::escaped;
use spirale_text::html::{document, inline, lines, paragraph};
use spirale_text::lang::{Lang, Text};

use super::stepper::{SCRIPT, STYLE, stepper};
use crate::code::Listing;
use crate::steps::title;
use crate::tutorial::{
    About, COST, EXAMPLE, IDEA, INPUT, METHODS, NEXT, OUTPUT, RULE, TRAPS, Tutorial,
};

impl Tutorial {
    pub fn page(&self, lang: Lang) -> String {
        let question = escaped(&title(&self.lesson.subject, lang));
        let code = self.listing(lang).map(|listing| code_panel(&listing, lang)).unwrap_or_default();
        let (stepper, rule) = (stepper(&self.lesson, &code, lang), self.rule_section(lang));
        let Some(about) = &self.about else {
            let body = format!("<h1>{question}</h1>\n<main>\n{stepper}{rule}</main>\n");
            return document(lang, &question, STYLE, &body, SCRIPT);
        };
        let output = about.output.as_ref().map(|output| {
            let name = OUTPUT.get(lang);
            format!("<details><summary>{name}</summary><pre>{}</pre></details>\n", lines(output))
        });
        let example = format!(
            "<p>{}</p>\n<pre>{}</pre>\n<h3>{question}</h3>\n{stepper}{}",
            INPUT.get(lang),
            lines(&about.input),
            output.unwrap_or_default()
        );
        let sections =
            [opening(about, lang), section(EXAMPLE, &example, lang), rule, closing(about, lang)];
        let title = escaped(&about.heading());
        let body = format!("<h1>{title}</h1>\n<main>\n{}</main>\n", sections.concat());
        document(lang, &title, STYLE, &body, SCRIPT)
    }

    fn rule_section(&self, lang: Lang) -> String {
        let (steps, remarks) = (self.rule(), self.remarks(lang));
        let steps = list("ol", steps.iter().map(|step| step.rule.get(lang)));
        let remarks: String = remarks.iter().map(|remark| paragraph(remark)).collect();
        section(RULE, &(steps + &remarks), lang)
    }
}

fn section(name: Text, inside: &str, lang: Lang) -> String {
    if inside.is_empty() {
        return String::new();
    }
    format!("<section>\n<h2>{}</h2>\n{inside}</section>\n", name.get(lang))
}

/// Nothing, if there is nothing to go in it.
fn element(tag: &str, inside: &str) -> String {
    if inside.is_empty() { String::new() } else { format!("<{tag}>{inside}</{tag}>\n") }
}

fn list<'a>(tag: &str, texts: impl Iterator<Item = &'a str>) -> String {
    element(tag, &String::from_iter(texts.map(|text| element("li", &inline(text)))))
}

fn opening(about: &About, lang: Lang) -> String {
    let methods = about.methods.iter().map(|(name, when)| {
        format!("<dt>{}</dt><dd>{}</dd>\n", about.method_label(name, lang), inline(when.get(lang)))
    });
    section(IDEA, &paragraph(about.idea.get(lang)), lang)
        + &section(METHODS, &element("dl", &String::from_iter(methods)), lang)
}

fn closing(about: &About, lang: Lang) -> String {
    let commands = format!("<pre>{}</pre>\n", lines(&about.next.join("\n")));
    let next = if about.next.is_empty() { String::new() } else { section(NEXT, &commands, lang) };
    section(TRAPS, &list("ul", about.traps.iter().map(|trap| trap.get(lang))), lang)
        + &section(COST, &element("p", &inline(about.cost.get(lang))), lang)
        + &next
}

fn code_panel(listing: &Listing, lang: Lang) -> String {
    let sign = format!("{} ", listing.language.comment_sign());
    let line = |line: &str| match line.trim_start().starts_with(&sign) {
        true => format!("<i>{}</i>\n", escaped(line)),
        false => escaped(line) + "\n",
    };
    let parts = listing.parts.iter().filter(|part| !part.code.is_empty()).map(|part| {
        // The blank lines after a part are not lit with it.
        let (code, gap) = part.code.split_at(part.code.trim_end().len() + 1);
        let code: String = code.lines().map(line).collect();
        format!("<span data-part=\"{}\">{code}</span>{gap}", part.name)
    });
    let (label, parts) = (Text("Code", "코드").get(lang), String::from_iter(parts));
    format!(
        "<div id=\"listing\">\n<div id=\"variables\" aria-live=\"polite\"></div>\n<pre id=\"code\" \
         tabindex=\"0\" role=\"region\" aria-label=\"{label}\">{parts}</pre>\n</div>\n"
    )
}
