//! The settings that choose a spiral, as the user gave them. Every front end fills this.

use spirale::{AnySpiral, Cell, Rect, Winding};
use spirale_text::error::Result;
use spirale_text::input::{parse_coordinate, parse_distance, pick, pick_among, refuse_both};

use super::numbered::Numbered;
use super::options::{Choice, Placement};
use super::size::{parse_size, parse_start};

#[derive(Clone, Copy, Default)]
pub struct SpiralRequest<'a> {
    pub shape: Option<&'a str>,
    pub size: Option<&'a str>,
    pub first: Option<&'a str>,
    pub centre: Option<[&'a str; 2]>,
    pub wider: Option<&'a str>,
    pub corner: Option<&'a str>,
    pub turn: Option<&'a str>,
    pub start: Option<&'a str>,
    pub outward: bool,
    pub inward: bool,
    pub one_based: bool,
    pub zero_based: bool,
}

impl SpiralRequest<'_> {
    /// A grid if it has a size, and otherwise endless.
    pub fn choose(self) -> Result<Numbered> {
        self.choice()?.place(Placement::new(self.size()?, self.centre()?)?)
    }

    pub fn grid(self, size: (u64, u64)) -> Result<Numbered> {
        self.choice()?.place(Placement::new(Some(size), self.centre()?)?)
    }

    /// With a rectangle that has some of its cells.
    pub fn window(self, corners: [&str; 4]) -> Result<(Numbered, Rect)> {
        let numbered = self.choose()?;
        let window = numbered.parse_rect(corners)?;
        numbered.check_covers(window)?;
        Ok((numbered, window))
    }

    pub fn size(self) -> Result<Option<(u64, u64)>> {
        self.size.map(parse_size).transpose()
    }

    pub fn centre(self) -> Result<Option<Cell>> {
        let Some([row, col]) = self.centre else { return Ok(None) };
        Ok(Some(Cell::new(parse_coordinate(row)?, parse_coordinate(col)?)))
    }

    pub fn choice(self) -> Result<Choice> {
        refuse_both(("⟦outward⟧", self.outward), ("⟦inward⟧", self.inward))?;
        refuse_both(("⟦one-based⟧", self.one_based), ("⟦zero-based⟧", self.zero_based))?;
        let shapes = Vec::from_iter(AnySpiral::shapes().map(|shape| (shape, shape)));
        let outward = self.outward.then_some(Winding::Outward);
        Ok(Choice {
            shape: pick_among("⟦shape⟧", self.shape, shapes.into_iter())?,
            first: pick("⟦first⟧", self.first)?,
            wider: self.wider.map(|wider| parse_distance("⟦wider⟧", wider)).transpose()?,
            corner: pick("⟦corner⟧", self.corner)?,
            turn: pick("⟦turn⟧", self.turn)?,
            winding: outward.or(self.inward.then_some(Winding::Inward)),
            start: self.start.map(parse_start).transpose()?,
            one_based: (self.one_based || self.zero_based).then_some(self.one_based),
        })
    }
}

impl Numbered {
    pub fn parse_cell(&self, [row, col]: [&str; 2]) -> Result<Cell> {
        Ok(self.cell(parse_coordinate(row)?, parse_coordinate(col)?))
    }

    pub fn parse_rect(&self, corners: [&str; 4]) -> Result<Rect> {
        let [r1, c1, r2, c2] = corners.map(parse_coordinate);
        self.rect([r1?, c1?, r2?, c2?])
    }
}
