//! The arguments of `window` and `grid`, which `explain` and `draw` take too.

use clap::Args;
use spirale::Rect;

use super::spiral::parse_side;
use super::{Chosen, SpiralOptions, parse_size};
use crate::error::{Result, refuse};

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct WindowArgs {
    /// The top row
    r1: String,
    /// The left column
    c1: String,
    /// The bottom row
    r2: String,
    /// The right column
    c2: String,
    #[command(flatten)]
    spiral: SpiralOptions,
}

impl WindowArgs {
    pub fn get(&self) -> Result<(Chosen, Rect)> {
        let chosen = self.spiral.choose()?;
        let window = chosen.rect([&self.r1, &self.c1, &self.r2, &self.c2])?;
        chosen.check_covers(window)?;
        Ok((chosen, window))
    }
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct GridArgs {
    /// The number of rows
    rows: String,
    /// The number of columns [default: ROWS]
    cols: Option<String>,
    #[command(flatten)]
    spiral: SpiralOptions,
}

impl GridArgs {
    pub fn get(&self) -> Result<(Chosen, Rect)> {
        if self.spiral.size.is_some() {
            refuse!("--size does not apply to grid, which takes ROWS [COLS]";
                "drop --size, or use window with --size for part of a grid");
        }
        let (rows, cols) = match &self.cols {
            Some(cols) => (parse_side(&self.rows)?, parse_side(cols)?),
            None => parse_size(&self.rows)?,
        };
        Ok((
            self.spiral.grid((rows, cols))?,
            Rect::new((0, 0), (rows as i64 - 1, cols as i64 - 1))?,
        ))
    }
}
