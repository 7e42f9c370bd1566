//! A tutorial for an 80-column terminal.

use anstyle::{AnsiColor, Style};
use spirale_text::lang::{Lang, Text};
use spirale_text::{indented, printable_lines, wrap};

use super::steps_text;
use crate::tutorial::{
    About, COST, EXAMPLE, IDEA, INPUT, METHODS, NEXT, OUTPUT, RULE, TRAPS, Tutorial,
};

const INDENT: &str = "   ";

struct Screen {
    text: String,
    lang: Lang,
    has_colour: bool,
}

impl Tutorial {
    pub fn text(&self, lang: Lang, has_colour: bool) -> String {
        let mut screen = Screen { text: String::new(), lang, has_colour };
        self.about.iter().for_each(|about| screen.opening(about));
        screen.text += &steps_text::text(&self.lesson, lang, has_colour);
        if let Some(output) = self.about.as_ref().and_then(|about| about.output.as_ref()) {
            screen.text.push('\n');
            screen.sample(OUTPUT, output);
        }
        screen.rule(self);
        self.about.iter().for_each(|about| screen.closing(about));
        screen.text
    }
}

impl Screen {
    fn styled(&self, style: Style, text: &str) -> String {
        if self.has_colour { format!("{style}{text}{style:#}") } else { text.into() }
    }

    fn heading(&mut self, name: Text) {
        self.text += &format!("\n{}\n", self.styled(Style::new().bold(), name.get(self.lang)));
    }

    fn paragraph(&mut self, text: &str, first: &str, rest: &str) {
        // What stands between backticks is code, and stays on one line.
        let piece = |(nth, piece): (usize, &str)| {
            piece.replace(' ', if nth % 2 == 1 { "\u{a0}" } else { " " })
        };
        let text = Vec::from_iter(text.split('`').enumerate().map(piece)).join("`");
        self.text.extend(text.lines().map(|line| wrap(line, first, rest)));
    }

    fn sample(&mut self, name: Text, text: &str) {
        self.text +=
            &format!("  {}\n{}", name.get(self.lang), indented(&printable_lines(text), "    "));
    }

    fn opening(&mut self, about: &About) {
        let lang = self.lang;
        self.text += &(about.heading() + "\n");
        self.heading(IDEA);
        self.paragraph(about.idea.get(lang), "  ", "  ");
        if !about.methods.is_empty() {
            self.heading(METHODS);
        }
        for (name, when) in &about.methods {
            self.text += &format!("  {}\n", about.method_label(name, lang));
            self.paragraph(when.get(lang), "    ", "    ");
        }
        self.heading(EXAMPLE);
        self.sample(INPUT, &about.input);
        self.text.push('\n');
    }

    fn rule(&mut self, tutorial: &Tutorial) {
        let (steps, remarks) = (tutorial.rule(), tutorial.remarks(self.lang));
        if steps.is_empty() && remarks.is_empty() {
            return;
        }
        self.heading(RULE);
        let listing = tutorial.listing(self.lang);
        for (nth, step) in steps.iter().enumerate() {
            self.paragraph(step.rule.get(self.lang), &format!("{}. ", nth + 1), INDENT);
            let Some(code) = listing.as_ref().map(|listing| listing.code_of(nth)) else { continue };
            for line in code.lines() {
                let line = self.styled(AnsiColor::Cyan.on_default(), line);
                self.text += &(format!("{INDENT}{line}").trim_end().to_owned() + "\n");
            }
            self.text.extend((nth + 1 < steps.len()).then_some('\n'));
        }
        for remark in remarks {
            self.text.push('\n');
            self.paragraph(&remark, "  ", "  ");
        }
    }

    fn closing(&mut self, about: &About) {
        let lang = self.lang;
        if !about.traps.is_empty() {
            self.heading(TRAPS);
            about.traps.iter().for_each(|trap| self.paragraph(trap.get(lang), "  - ", "    "));
        }
        if !about.cost.get(lang).is_empty() {
            self.heading(COST);
            self.paragraph(about.cost.get(lang), "  ", "  ");
        }
        self.heading(NEXT);
        self.text += &indented(&about.next.join("\n"), "  ");
    }
}
