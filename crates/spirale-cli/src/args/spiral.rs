//! The options that choose a spiral.

use clap::builder::PossibleValuesParser;
use clap::{ArgAction, Args};
use serde::Deserialize;
use spirale::{AnySpiral, Corner, Direction, Spiral, Turn};
use spirale_text::error::Result;
use spirale_text::refusals;
use spirale_views::shapes::{self, Outline, ShapeError};
use spirale_views::spiral::SpiralRequest;

use super::choice::one_of;
use crate::locale::either;

refusals! {
    enum OptionError {
        NumbersInTable { option: &'static str } =>
            cause("{option} does not apply to a table, whose cells hold its own values",
                  "표의 칸에는 이미 값이 들어 있으므로 {option} 옵션을 쓸 수 없습니다"),
            fix("choose the order with ⟦corner⟧, ⟦turn⟧ and ⟦outward⟧",
                "순서는 ⟦corner⟧, ⟦turn⟧, ⟦outward⟧[으로] 고르세요");
    }
}

#[derive(Args, Default, PartialEq, Deserialize)]
#[serde(default)]
#[command(next_help_heading = either("Spiral", "소용돌이"))]
pub struct SpiralOptions {
    #[arg(long, value_name = "ROWS[xCOLS]", allow_negative_numbers = true)]
    #[arg(help = either(
        "Make the spiral a grid of this size [default: endless]",
        "이 크기의 격자로 만들기 [기본값: 끝없는 소용돌이]",
    ))]
    size: Option<String>,
    #[arg(long, value_name = "WAY", value_parser = one_of::<Direction>())]
    #[arg(help = either(
        "Endless: the first step [default: right]",
        "끝없는 소용돌이: 처음 가는 방향 [기본값: right]",
    ))]
    first: Option<String>,
    #[arg(long, visible_alias = "center", num_args = 2, value_names = ["ROW", "COL"])]
    #[arg(allow_negative_numbers = true, action = ArgAction::Set)]
    #[arg(help = either(
        "Endless: the cell where it starts [default: 0 0]",
        "끝없는 소용돌이: 시작하는 칸 [기본값: 0 0]",
    ))]
    centre: Option<Vec<String>>,
    #[arg(long, value_name = "N", allow_negative_numbers = true, help = either(
        "Endless square: wind round a bar of N + 1 cells, so that rings are N wider than tall",
        "끝없는 사각 소용돌이: N + 1칸짜리 막대 둘레를 돌아 가로를 세로보다 N칸 길게",
    ))]
    wider: Option<String>,
    #[arg(long, value_parser = one_of::<Corner>())]
    #[arg(help = either(
        "Grid: the corner of its outer end [default: top-left]",
        "격자: 바깥쪽 끝이 놓이는 꼭짓점 [기본값: top-left]",
    ))]
    corner: Option<String>,
    #[arg(long, help = either(
        "Grid: count from the middle out to the corner",
        "격자: 가운데에서 바깥으로 감기",
    ))]
    outward: bool,
    #[arg(long, help = either(
        "Grid: count from the corner in to the middle, which is the default",
        "격자: 바깥에서 가운데로 감기(기본값)",
    ))]
    inward: bool,
    #[arg(long, value_parser = one_of::<Turn>(), help = either(
        "The turn as the numbers grow [default: cw for a grid or a corner, else ccw]",
        "도는 방향. cw는 시계, ccw는 반시계 방향 [기본값: 격자와 corner는 cw, 그 밖에는 ccw]",
    ))]
    turn: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(help = either("The first number [default: 1]", "처음 적는 수 [기본값: 1]"))]
    start: Option<String>,
    #[arg(long, help = either(
        "Grid: read and write cells from (1, 1)",
        "격자: 행과 열을 1부터 세기",
    ))]
    one_based: bool,
    #[arg(long, help = either(
        "Grid: read and write cells from (0, 0), which is the default",
        "격자: 행과 열을 0부터 세기(기본값)",
    ))]
    zero_based: bool,
    #[arg(long, value_parser = PossibleValuesParser::new(AnySpiral::shapes()))]
    #[arg(help = either("The shape of the rings [default: square]", "모양 [기본값: square]"))]
    shape: Option<String>,
}

impl SpiralOptions {
    pub fn request(&self) -> SpiralRequest<'_> {
        SpiralRequest {
            shape: self.shape.as_deref(),
            size: self.size.as_deref(),
            first: self.first.as_deref(),
            centre: self.centre.as_deref().and_then(words),
            wider: self.wider.as_deref(),
            corner: self.corner.as_deref(),
            turn: self.turn.as_deref(),
            start: self.start.as_deref(),
            outward: self.outward,
            inward: self.inward,
            one_based: self.one_based,
            zero_based: self.zero_based,
        }
    }

    /// For commands whose cells hold users' values: which places of their table are cells.
    pub fn table_outline(&self) -> Result<Outline> {
        if self.start.is_some() || self.one_based {
            let option = if self.one_based { "⟦one-based⟧" } else { "⟦start⟧" };
            return Err(OptionError::NumbersInTable { option }.into());
        }
        let spiral = self.request().grid((1, 1))?.spiral;
        let no_table = || ShapeError::NoMethod { shape: spiral.shape() }.into();
        shapes::of(spiral)?.outline().ok_or_else(no_table)
    }
}

/// The values of an option that takes `N`.
pub fn words<const N: usize>(values: &[String]) -> Option<[&str; N]> {
    Some(values.first_chunk()?.each_ref().map(String::as_str))
}
