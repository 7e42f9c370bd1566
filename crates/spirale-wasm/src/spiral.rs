//! A spiral, from the page's fields. They have the names that its links give them.

use serde::Deserialize;
use spirale::Cell;
use spirale_views::spiral::{Numbered, SpiralRequest};
use tsify::Tsify;

#[derive(Default, Deserialize, Tsify)]
#[serde(default, rename_all = "kebab-case")]
pub struct SpiralFields {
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

impl SpiralFields {
    pub fn request(&self) -> SpiralRequest<'_> {
        let centre =
            [&self.centre_row, &self.centre_col].map(|line| line.as_deref().unwrap_or("0"));
        SpiralRequest {
            shape: self.shape.as_deref(),
            size: self.size.as_deref(),
            first: self.first.as_deref(),
            centre: Some(centre).filter(|_| self.size.is_none()),
            wider: self.wider.as_deref(),
            corner: self.corner.as_deref(),
            turn: self.turn.as_deref(),
            start: self.start.as_deref(),
            outward: self.outward.is_some(),
            one_based: self.one_based.is_some(),
            ..SpiralRequest::default()
        }
    }
}

pub fn words<const N: usize>(texts: &[String; N]) -> [&str; N] {
    texts.each_ref().map(String::as_str)
}

pub fn spelled(numbered: &Numbered, cell: Cell) -> [String; 2] {
    let Cell { row, col } = numbered.shown(cell);
    [row, col].map(|line| line.to_string())
}
