//! A tutorial as one page.

use super::listing::Listing;
use super::tutorial::{
    About, COST, EXAMPLE, IDEA, INPUT, METHODS, NEXT, OUTPUT, RULE, TRAPS, Tutorial,
};
use crate::explain::{self, SCRIPT, STYLE};
use crate::html::{document, inline, lines, paragraph};
use crate::lang::{Lang, Text};
use crate::text::escaped;

impl Tutorial {
    pub fn page(&self, lang: Lang) -> String {
        let question = escaped(&explain::title(&self.lesson.question, lang));
        let code = self.listing(lang).map(|listing| code_panel(&listing, lang)).unwrap_or_default();
        let (stepper, rule) =
            (explain::stepper(&self.lesson, &code, lang), self.rule_section(lang));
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
        if steps.is_empty() && remarks.is_empty() {
            return String::new();
        }
        let steps = items(steps.iter().map(|step| step.rule.get(lang)));
        let remarks: String = remarks.iter().map(|remark| paragraph(remark)).collect();
        section(RULE, &format!("<ol>\n{steps}</ol>\n{remarks}"), lang)
    }
}

fn section(name: Text, inside: &str, lang: Lang) -> String {
    format!("<section>\n<h2>{}</h2>\n{inside}</section>\n", name.get(lang))
}

fn items<'a>(texts: impl Iterator<Item = &'a str>) -> String {
    texts.map(|text| format!("<li>{}</li>\n", inline(text))).collect()
}

fn opening(about: &About, lang: Lang) -> String {
    let methods = about.methods.iter().map(|(name, when)| {
        format!("<dt>{}</dt><dd>{}</dd>\n", about.method_label(name, lang), inline(when.get(lang)))
    });
    section(IDEA, &paragraph(about.idea.get(lang)), lang)
        + &section(METHODS, &format!("<dl>\n{}</dl>\n", String::from_iter(methods)), lang)
}

fn closing(about: &About, lang: Lang) -> String {
    let traps = items(about.traps.iter().map(|trap| trap.get(lang)));
    section(TRAPS, &format!("<ul>\n{traps}</ul>\n"), lang)
        + &section(COST, &paragraph(about.cost.get(lang)), lang)
        + &section(NEXT, &format!("<pre>{}</pre>\n", lines(&about.next.join("\n"))), lang)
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
