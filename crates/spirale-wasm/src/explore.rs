//! Views of a spiral, and what is where.

use serde::Deserialize;
use serde_json::{Value, json};
use spirale::text::{Format, Printer};
use spirale::{AnySpiral, Cell, Layout, Rect, Spiral};
use spirale_text::error::Result;
use spirale_text::input::{parse_number, parse_typed_list};
use spirale_text::lang::{Lang, Worded};
use spirale_views::draw::figure::Figure;
use spirale_views::draw::{Brief, Kind, Picture, Theme};
use spirale_views::marks::Mark;
use spirale_views::spiral::{Choice, Placement};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::request::{Reply, answer, pick};
use crate::spiral::{SpiralOptions, cell, spelled, window};

#[derive(Deserialize)]
struct View {
    spiral: SpiralOptions,
    marks: Vec<String>,
    theme: String,
    corners: [String; 4],
    cell: u32,
}

impl View {
    fn brief(&self, lang: Lang) -> Result<Brief> {
        let numbered = self.spiral.choose()?;
        let window = window(&numbered, &self.corners)?;
        let (marks, theme) = (parse_marks(&self.marks)?, pick(&self.theme)?);
        Mark::check_all(&marks, &numbered, window)?;
        Ok(Brief {
            numbered,
            window,
            marks,
            theme,
            title: None,
            blanks: None,
            route: None,
            has_path: true,
            has_axes: true,
            lang,
        })
    }

    /// Cut down to what the spiral has of it, as a file needs.
    fn brief_to_save(&self, lang: Lang) -> Result<Brief> {
        let brief = self.brief(lang)?;
        let runs = brief.numbered.spiral.within(brief.window).runs();
        let ends = Vec::from_iter(runs.flat_map(|run| [run.first(), run.last()]));
        let corner = |pick: fn(i64, i64) -> i64| {
            ends.iter().copied().reduce(|a, b| Cell::new(pick(a.row, b.row), pick(a.col, b.col)))
        };
        let window = match corner(i64::min).zip(corner(i64::max)) {
            Some((min, max)) => Rect::new(min, max)?,
            None => brief.window,
        };
        brief.numbered.check_covers(window)?;
        Ok(Brief { window, ..brief })
    }
}

#[derive(Deserialize)]
struct Chosen {
    spiral: SpiralOptions,
    marks: Vec<String>,
    theme: String,
}

/// How its cells are laid out, where to look first, and the legend.
#[wasm_bindgen]
pub fn survey(request: &str) -> Reply {
    answer(request, |chosen: Chosen, lang| {
        let numbered = chosen.spiral.choose()?;
        let tiling = spirale_views::shapes::of(numbered.spiral)?.tiling();
        let home = match numbered.spiral.layout() {
            Layout::Grid { rows, cols, .. } => Cell::new((rows / 2) as i64, (cols / 2) as i64),
            Layout::Bar { centre, .. } => centre,
            _ => numbered.spiral.cell_at(0).unwrap_or_default(),
        };
        let palette = pick::<Theme>(&chosen.theme)?.palette();
        let marks = parse_marks(&chosen.marks)?;
        let legend = marks
            .iter()
            .enumerate()
            .map(|(nth, mark)| json!([mark.worded(lang), css(palette.mark(nth))]));
        Ok(json!({
            "pitch": tiling.pitch(),
            "extent": tiling.extent(),
            "home": spelled(&numbered, home),
            "paper": css(palette.paper),
            "legend": Value::from_iter(legend),
        })
        .to_string())
    })
}

/// Each shape, and whether it can be endless, and a grid.
#[wasm_bindgen]
pub fn shapes(_request: &str) -> String {
    let kinds = |shape| {
        let fits = |wider, placement| {
            Choice { shape: Some(shape), wider, ..Choice::default() }.place(placement).is_ok()
        };
        let endless = Placement::Endless { centre: Cell::default() };
        json!({
            "name": shape,
            "canBeEndless": fits(None, endless),
            "canBeWider": fits(Some(1), endless),
            "canBeGrid": fits(None, Placement::Grid { rows: 5, cols: 5 }),
        })
    };
    Value::from_iter(AnySpiral::shapes().map(kinds)).to_string()
}

#[wasm_bindgen]
pub fn pixels(request: &str) -> Reply<Vec<u32>> {
    answer(request, |view: View, lang| view.brief(lang)?.pixels())
}

#[wasm_bindgen]
pub fn figures(request: &str) -> Reply {
    answer(request, |view: View, lang| {
        let mut all = Vec::new();
        view.brief(lang)?.paint_cells(view.cell, &mut |figure, colour| {
            let colour = css(colour);
            all.push(match figure {
                Figure::Box { corner, size } => json!(["box", colour, corner, size]),
                Figure::Polygon(points) => json!(["polygon", colour, points]),
                Figure::Line { from, to, width } => json!(["line", colour, from, to, width]),
                Figure::Text { text, at, size, .. } => json!(["text", colour, at, size, text]),
            })
        })?;
        Ok(Value::Array(all).to_string())
    })
}

#[wasm_bindgen]
pub fn svg(request: &str) -> Reply<Vec<u8>> {
    answer(request, |view: View, lang| {
        let (brief, mut bytes) = (view.brief_to_save(lang)?, Vec::new());
        Picture::new(&brief, Kind::Svg, Some(view.cell))?.write(&mut bytes, &|_| ())?;
        Ok(bytes)
    })
}

#[wasm_bindgen]
pub fn csv(request: &str) -> Reply<Vec<u8>> {
    answer(request, |view: View, lang| {
        let (Brief { numbered, window, .. }, mut bytes) = (view.brief_to_save(lang)?, Vec::new());
        let printer = Printer::new(numbered.spiral, window)?.numbering(numbered.numbering);
        printer.format(Format::Csv).write_to(&mut bytes)?;
        Ok(bytes)
    })
}

#[derive(Deserialize)]
struct Sought {
    spiral: SpiralOptions,
    number: Option<String>,
    /// The first of them that is a cell of the spiral is taken.
    #[serde(default)]
    cells: Vec<[String; 2]>,
}

#[wasm_bindgen]
pub fn locate(request: &str) -> Reply {
    answer(request, |sought: Sought, _| {
        let numbered = sought.spiral.choose()?;
        let cells: Vec<Cell> =
            sought.cells.iter().map(|place| cell(&numbered, place)).collect::<Result<_>>()?;
        let place = match &sought.number {
            Some(number) => numbered.find(parse_number(number)?)?.1,
            None => {
                let real = cells.iter().find(|&&cell| numbered.number_in(cell).is_some());
                real.or(cells.first()).copied().unwrap_or_default()
            }
        };
        let number = numbered.numbering.number(numbered.index_of(place)?);
        Ok(json!({ "cell": spelled(&numbered, place), "number": number.to_string() }).to_string())
    })
}

fn parse_marks(words: &[String]) -> Result<Vec<Mark>> {
    let parse = |word: &String| match Mark::parse(word)? {
        Mark::Set { .. } => Ok(Mark::set(parse_typed_list(word)?, None)),
        mark => Ok(mark),
    };
    words.iter().map(parse).collect()
}

fn css([red, green, blue]: [u8; 3]) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
