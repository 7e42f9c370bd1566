//! A lesson as one page.

use super::diagram::diagram;
use super::lesson::{Lesson, Step};
use super::wording::{sentence, title};
use crate::html::document;
use crate::lang::{Lang, Text};
use crate::text::escaped;

const STYLE: &str = include_str!("../../assets/lesson.css");
const SCRIPT: &str = include_str!("../../assets/lesson.js");

pub fn page(lesson: &Lesson, lang: Lang) -> String {
    let title = title(&lesson.question, lang);
    let (picture, title) = (diagram(lesson, &title), escaped(&title));
    let steps: String = lesson.steps.iter().map(|step| item(step, lang)).collect();
    let (back, next) = (Text("Back", "이전").get(lang), Text("Next", "다음").get(lang));
    let (play, pause) = (Text("Play", "재생").get(lang), Text("Pause", "멈춤").get(lang));
    let body = format!(
        r#"<h1>{title}</h1>
<main>
<figure>
{picture}<nav hidden>
<button id="back">← {back}</button>
<button id="play" data-play="{play}" data-pause="{pause}">{play}</button>
<button id="next">{next} →</button>
<output id="position" aria-live="polite"></output>
</nav>
</figure>
<ol>
{steps}</ol>
</main>
"#
    );
    document(lang, &title, STYLE, &body, SCRIPT)
}

fn item(step: &Step, lang: Lang) -> String {
    let code = |equation: &String| format!("<code>{}</code>", escaped(equation));
    let equations: String = step.equations.iter().map(code).collect();
    format!("<li><p>{}</p>{equations}</li>\n", escaped(&sentence(&step.fact, lang)))
}
