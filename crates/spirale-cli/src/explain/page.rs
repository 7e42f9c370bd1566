//! A lesson as one page. Each cell carries its look at every step, so the script only switches.

use std::collections::HashMap;

use spirale::{Cell, Spiral};
use spirale_tutor::lang::{Lang, Text};

use super::lesson::{Focus, Lesson};
use super::picture::{Picture, Role, is_filled, label, role};
use super::wording::{sentence, title};
use crate::draw::escaped;

const STYLE: &str = include_str!("../../assets/lesson.css");
const SCRIPT: &str = include_str!("../../assets/lesson.js");
const CELL: f32 = 48.0;
/// Longer numbers and labels would be too small on a phone.
const MOST_DIGITS: usize = 9;

pub fn page(lesson: &Lesson, lang: Lang) -> String {
    let title = escaped(&title(&lesson.question, lang));
    let steps: String = (lesson.steps.iter())
        .map(|step| {
            let equations: String = step
                .equations
                .iter()
                .map(|equation| format!("<code>{}</code>", escaped(equation)))
                .collect();
            format!("<li><p>{}</p>{equations}</li>\n", escaped(&sentence(&step.fact, lang)))
        })
        .collect();
    let [code, back, next, play, pause] = [
        Text("en", "ko"),
        Text("Back", "이전"),
        Text("Next", "다음"),
        Text("Play", "재생"),
        Text("Pause", "멈춤"),
    ]
    .map(|text| text.get(lang));
    let picture = svg(lesson, &title);
    format!(
        r#"<!doctype html>
<html lang="{code}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<link rel="icon" href="data:,">
<title>{title}</title>
<style>
{STYLE}</style>
</head>
<body>
<h1>{title}</h1>
<main>
<figure>
{picture}
<nav hidden>
<button id="back">← {back}</button>
<button id="play" data-play="{play}" data-pause="{pause}">{play}</button>
<button id="next">{next} →</button>
<output id="position" aria-live="polite"></output>
</nav>
</figure>
<ol>
{steps}</ol>
</main>
<script>
{SCRIPT}</script>
</body>
</html>
"#
    )
}

fn look(lesson: &Lesson, focus: &Focus, cell: Cell) -> String {
    let name = match role(lesson, focus, cell) {
        Role::Wall => "wall",
        Role::OnRing => "ring",
        Role::OffRing => "faint",
        Role::Stretch => "stretch",
        Role::Corner => "corner",
        Role::Target => "target",
        Role::Gap | Role::Unfilled | Role::Plain => "plain",
    };
    format!("{name}{}", if is_filled(lesson, focus, cell) { "" } else { " empty" })
}

fn svg(lesson: &Lesson, title: &str) -> String {
    let (picture, spiral) = (Picture::new(lesson), lesson.numbered.spiral);
    let tiling = lesson.tiling;
    let (pitch, extent) = (tiling.pitch(), tiling.extent());
    let centre = |(y, x): (usize, usize)| {
        (
            CELL * (x as f32 * pitch.0 + 1.0 + extent.0 / 2.0),
            CELL * (y as f32 * pitch.1 + 0.5 + extent.1 / 2.0),
        )
    };
    let text = |class: &str, (x, y): (f32, f32), text: &str, digits: usize, room: f32| {
        let size = (room / (0.6 * digits as f32)).min(if class == "label" { 13.0 } else { 18.0 });
        let text = if digits > MOST_DIGITS { "" } else { text };
        format!(
            r#"<text class="{class}" x="{x:.1}" y="{y:.1}" font-size="{size:.1}">{text}</text>"#
        )
    };

    let mut parts = Vec::new();
    let name = |line: &Option<i64>| line.map_or("…".into(), |line| label(lesson, line));
    for (nth, name) in picture.rows.iter().map(name).enumerate() {
        parts.push(text(
            "label",
            (CELL / 2.0, centre((nth, 0)).1),
            &name,
            name.chars().count(),
            CELL - 4.0,
        ));
    }
    for (nth, name) in picture.cols.iter().map(name).enumerate() {
        parts.push(text(
            "label",
            (centre((0, nth)).0, CELL / 4.0),
            &name,
            name.chars().count(),
            CELL * pitch.0 - 4.0,
        ));
    }
    let places: HashMap<Cell, (f32, f32)> =
        picture.cells().map(|(place, cell)| (cell, centre(place))).collect();
    let digits = picture.digits(lesson);
    let mut arrows = Vec::new();
    for (_, cell) in
        picture.cells().filter(|&(_, cell)| role(lesson, &lesson.overview, cell) != Role::Gap)
    {
        let looks: Vec<String> =
            lesson.steps.iter().map(|step| look(lesson, &step.focus, cell)).collect();
        let open = format!(
            r#"<g class="{}" data-looks="{}">"#,
            look(lesson, &lesson.overview, cell),
            looks.join(",")
        );
        let (at, number) = (
            places[&cell],
            lesson.numbered.number_in(cell).map_or_else(String::new, |number| number.to_string()),
        );
        let points: Vec<String> =
            tiling.outline(at, CELL - 3.0).iter().map(|(x, y)| format!("{x:.1},{y:.1}")).collect();
        parts.push(format!(
            r#"{open}<polygon points="{}"/>{}</g>"#,
            points.join(" "),
            text("number", at, &number, digits, CELL - 12.0)
        ));
        if let Some(to) =
            spiral.index_of(cell).and_then(|index| places.get(&spiral.cell_at(index + 1)?))
        {
            let (dx, dy) = (to.0 - at.0, to.1 - at.1);
            let scale = 4.0 / (dx * dx + dy * dy).sqrt();
            let (x, y, dx, dy) = (at.0 + dx / 2.0, at.1 + dy / 2.0, dx * scale, dy * scale);
            arrows.push(format!(
                r#"{open}<path d="M{:.1} {:.1}L{:.1} {:.1}L{:.1} {:.1}z"/></g>"#,
                x + dx,
                y + dy,
                x - dx - dy,
                y - dy + dx,
                x - dx + dy,
                y - dy - dx
            ));
        }
    }
    let (right, bottom) = centre((picture.rows.len() - 1, picture.cols.len() - 1));
    let (width, height) =
        (right + CELL * extent.0 / 2.0 + 2.0, bottom + CELL * extent.1 / 2.0 + 2.0);
    format!(
        "<svg viewBox=\"0 0 {width:.0} {height:.0}\" role=\"img\" \
         aria-label=\"{title}\">\n{}\n</svg>",
        [parts, arrows].concat().join("\n")
    )
}
