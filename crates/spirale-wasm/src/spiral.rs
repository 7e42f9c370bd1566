//! A spiral, from the page's options. They have the names of the command's.

use serde::Deserialize;
use spirale::{AnySpiral, Cell, Rect, Winding};
use spirale_text::error::Result;
use spirale_text::input::parse_coordinate;
use spirale_views::spiral::{Choice, Numbered, Placement, parse_size, parse_start, parse_wider};

use crate::request::{pick, unknown};

#[derive(Clone, Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct SpiralOptions {
    shape: Option<String>,
    size: Option<String>,
    first: Option<String>,
    wider: Option<String>,
    corner: Option<String>,
    turn: Option<String>,
    outward: Option<String>,
    start: Option<String>,
    one_based: Option<String>,
    centre_row: Option<String>,
    centre_col: Option<String>,
}

impl SpiralOptions {
    pub fn sized(&self, size: &str) -> Self {
        Self { size: Some(size.into()), ..self.clone() }
    }

    pub fn choose(&self) -> Result<Numbered> {
        let shape = |word: &str| {
            AnySpiral::shapes()
                .find(|shape| *shape == word)
                .ok_or_else(|| unknown(word, AnySpiral::shapes()))
        };
        let choice = Choice {
            shape: self.shape.as_deref().map(shape).transpose()?,
            first: self.first.as_deref().map(pick).transpose()?,
            wider: self.wider.as_deref().map(parse_wider).transpose()?,
            corner: self.corner.as_deref().map(pick).transpose()?,
            turn: self.turn.as_deref().map(pick).transpose()?,
            winding: self.outward.as_ref().map(|_| Winding::Outward),
            start: self.start.as_deref().map(parse_start).transpose()?,
            one_based: self.one_based.as_ref().map(|_| true),
        };
        let line = |text: &Option<String>| text.as_deref().map_or(Ok(0), parse_coordinate);
        let centre = Cell::new(line(&self.centre_row)?, line(&self.centre_col)?);
        let size = self.size.as_deref().map(parse_size).transpose()?;
        choice.place(Placement::new(size, Some(centre).filter(|_| size.is_none()))?)
    }
}

pub fn cell(numbered: &Numbered, [row, col]: &[String; 2]) -> Result<Cell> {
    Ok(numbered.cell(parse_coordinate(row)?, parse_coordinate(col)?))
}

pub fn window(numbered: &Numbered, corners: &[String; 4]) -> Result<Rect> {
    let [r1, c1, r2, c2] = corners.each_ref().map(|word| parse_coordinate(word));
    numbered.rect([r1?, c1?, r2?, c2?])
}

pub fn spelled(numbered: &Numbered, cell: Cell) -> [String; 2] {
    let Cell { row, col } = numbered.shown(cell);
    [row, col].map(|line| line.to_string())
}
