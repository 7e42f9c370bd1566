use std::io::{self, Write};

use super::figure::{Anchor, BASELINE, Figure};
use super::scene::Scene;

/// Text that stays text in XML and HTML, in content and in attributes.
pub fn escaped(text: &str) -> String {
    let is_allowed = |c: char| !c.is_control() && !matches!(c, '\u{fffe}' | '\u{ffff}');
    let text: String = text.chars().map(|c| if is_allowed(c) { c } else { ' ' }).collect();
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

pub fn write(scene: &Scene, out: &mut impl Write) -> io::Result<()> {
    let (width, height) = scene.size();
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="'Noto Sans CJK KR', 'Noto Sans KR', Helvetica, Arial, sans-serif">"#
    )?;
    if let Some(title) = &scene.subject.title {
        writeln!(out, "<title>{}</title>", escaped(title))?;
    }
    let mut written = Ok(());
    let mut paint = |figure: Figure<'_>, [r, g, b]: [u8; 3]| {
        if written.is_ok() {
            written = writeln!(out, "{}", element(&figure, &format!("#{r:02x}{g:02x}{b:02x}")));
        }
    };
    scene.paint(&mut paint, |_| {});
    written?;
    writeln!(out, "</svg>")
}

fn element(figure: &Figure<'_>, colour: &str) -> String {
    let n = |value: f32| (value * 100.0).round() / 100.0;
    match *figure {
        Figure::Box { corner: (x, y), size: (width, height) } => {
            format!(
                r#"<rect x="{}" y="{}" width="{width}" height="{height}" fill="{colour}"/>"#,
                n(x),
                n(y)
            )
        }
        Figure::Polygon(points) => {
            let points: Vec<String> =
                points.iter().map(|&(x, y)| format!("{},{}", n(x), n(y))).collect();
            format!(r#"<polygon points="{}" fill="{colour}"/>"#, points.join(" "))
        }
        Figure::Line { from, to, width } => {
            let [x1, y1, x2, y2, width] = [from.0, from.1, to.0, to.1, width].map(n);
            format!(
                r#"<path d="M{x1} {y1}L{x2} {y2}" stroke="{colour}" stroke-width="{width}" stroke-linecap="round"/>"#
            )
        }
        Figure::Text { text, at, size, anchor } => {
            let anchor = match anchor {
                Anchor::Start => "start",
                Anchor::Middle => "middle",
                Anchor::End => "end",
            };
            let ([x, y, size], text) = ([at.0, at.1 + BASELINE * size, size].map(n), escaped(text));
            format!(
                r#"<text x="{x}" y="{y}" font-size="{size}" text-anchor="{anchor}" fill="{colour}">{text}</text>"#
            )
        }
    }
}
