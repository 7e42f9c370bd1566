//! Figures as SVG, for a picture's file and for a page.

use std::io::{self, Write};

use spirale_text::escaped;

use super::figure::{Anchor, BASELINE, Figure, Progress};
use super::scene::Scene;
use super::theme::Colour;

const FONTS: &str = "'Noto Sans CJK KR', 'Noto Sans KR', Helvetica, Arial, sans-serif";

#[derive(Clone, Copy)]
pub enum Ink {
    Colour(Colour),
    /// A page's style sheet gives the colour.
    Class(&'static str),
}

/// The `<svg>` tag, and the title that names it.
pub fn opening((width, height): (u128, u128), title: Option<&str>) -> String {
    let size = format!(r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}""#);
    let title = title.map(|title| format!("<title>{}</title>\n", escaped(title)));
    format!("<svg xmlns=\"http://www.w3.org/2000/svg\" {size} font-family=\"{FONTS}\">\n")
        + &title.unwrap_or_default()
}

pub const CLOSING: &str = "</svg>\n";

pub(super) fn write(scene: &Scene, out: &mut impl Write, progress: Progress<'_>) -> io::Result<()> {
    let mut written = out.write_all(opening(scene.size(), scene.brief.title.as_deref()).as_bytes());
    let mut paint = |figure: Figure<'_>, colour| {
        if written.is_ok() {
            written = writeln!(out, "{}", element(&figure, Ink::Colour(colour)));
        }
    };
    scene.paint(&mut paint, |share| progress((100.0 * share) as u128));
    written?;
    out.write_all(CLOSING.as_bytes())
}

pub fn element(figure: &Figure<'_>, ink: Ink) -> String {
    let round = |value: f32| (value * 100.0).round() / 100.0;
    let inked = |attribute| match ink {
        Ink::Colour([r, g, b]) => format!(r##"{attribute}="#{r:02x}{g:02x}{b:02x}""##),
        Ink::Class(class) => format!(r#"class="{class}""#),
    };
    match *figure {
        Figure::Box { corner: (x, y), size: (width, height) } => {
            let (x, y, fill) = (round(x), round(y), inked("fill"));
            format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" {fill}/>"#)
        }
        Figure::Polygon(points) => {
            let points: Vec<String> =
                points.iter().map(|&(x, y)| format!("{},{}", round(x), round(y))).collect();
            format!(r#"<polygon points="{}" {}/>"#, points.join(" "), inked("fill"))
        }
        Figure::Line { from, to, width } => {
            let [x1, y1, x2, y2, width] = [from.0, from.1, to.0, to.1, width].map(round);
            let pen = format!(r#"stroke-width="{width}" stroke-linecap="round""#);
            format!(r#"<path d="M{x1} {y1}L{x2} {y2}" {} {pen}/>"#, inked("stroke"))
        }
        Figure::Text { text, at, size, anchor } => {
            let anchor = match anchor {
                Anchor::Start => "start",
                Anchor::Middle => "middle",
                Anchor::End => "end",
            };
            let [x, y, size] = [at.0, at.1 + BASELINE * size, size].map(round);
            let place = format!(r#"x="{x}" y="{y}" font-size="{size}" text-anchor="{anchor}""#);
            format!("<text {place} {}>{}</text>", inked("fill"), escaped(text))
        }
    }
}
