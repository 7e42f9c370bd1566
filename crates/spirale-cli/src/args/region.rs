//! The arguments of `window` and `grid`, which `explain` and `draw` take too.

use clap::Args;
use serde::Deserialize;
use spirale::Rect;
use spirale_text::error::Result;
use spirale_text::refusals;
use spirale_views::spiral::{Numbered, parse_side, parse_size};

use super::spiral::SpiralOptions;
use crate::locale::either;

refusals! {
    enum RegionError {
        SizedTwice =>
            cause("⟦size⟧ does not apply to grid, which takes ROWS [COLS]",
                  "grid는 ROWS [COLS]로 크기를 받으므로 ⟦size⟧[을] 쓸 수 없습니다"),
            fix("drop ⟦size⟧, or use window with ⟦size⟧ for part of a grid",
                "⟦size⟧[을] 빼세요. 격자의 일부만 보려면 window에 ⟦size⟧[을] 붙이세요");
    }
}

#[derive(Args, Default, Deserialize)]
#[serde(default)]
#[command(allow_negative_numbers = true)]
pub struct WindowArgs {
    #[arg(help = either("The top row", "맨 위 행"))]
    r1: String,
    #[arg(help = either("The left column", "맨 왼쪽 열"))]
    c1: String,
    #[arg(help = either("The bottom row", "맨 아래 행"))]
    r2: String,
    #[arg(help = either("The right column", "맨 오른쪽 열"))]
    c2: String,
    #[command(flatten)]
    #[serde(flatten)]
    spiral: SpiralOptions,
}

impl WindowArgs {
    pub fn get(&self) -> Result<(Numbered, Rect)> {
        self.spiral.request().window([&self.r1, &self.c1, &self.r2, &self.c2])
    }
}

#[derive(Args, Default, Deserialize)]
#[serde(default)]
#[command(allow_negative_numbers = true)]
pub struct GridArgs {
    #[arg(help = either("The number of rows", "행의 수"))]
    rows: String,
    #[arg(help = either("The number of columns [default: ROWS]", "열의 수 [기본값: ROWS]"))]
    cols: Option<String>,
    #[command(flatten)]
    #[serde(flatten)]
    spiral: SpiralOptions,
}

impl GridArgs {
    pub fn get(&self) -> Result<(Numbered, Rect)> {
        if self.spiral.request().size()?.is_some() {
            return Err(RegionError::SizedTwice.into());
        }
        let (rows, cols) = match &self.cols {
            Some(cols) => (parse_side(&self.rows)?, parse_side(cols)?),
            None => parse_size(&self.rows)?,
        };
        let bounds = Rect::new((0, 0), (rows as i64 - 1, cols as i64 - 1))?;
        Ok((self.spiral.request().grid((rows, cols))?, bounds))
    }
}
