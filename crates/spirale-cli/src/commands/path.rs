use clap::{ArgAction, Args};
use serde::Deserialize;
use spirale_text::error::Result;
use spirale_text::input::{parse_distance, parse_in, parse_number, refuse_both};
use spirale_text::refusals;
use spirale_views::spiral::{Itinerary, Order, Selection};

use super::position::Axis;
use crate::args::{SpiralOptions, words};
use crate::locale::either;
use crate::output::{Force, Format, OutputOptions, Records};

refusals! {
    enum RadiusError {
        NeedsNearest =>
            cause("⟦radius⟧ needs ⟦nearest⟧", "⟦radius⟧[은] ⟦nearest⟧[과] 함께 써야 합니다"),
            fix("add it, or limit the spiral with ⟦rings A B⟧",
                "⟦nearest⟧[을] 붙이거나, ⟦rings A B⟧[으로] 테두리를 고르세요");
    }
}

pub const EXAMPLE: &str = "\
$ spirale path --count 3
0 0
0 1
-1 1";

/// Cells are written, and progress is reported, this many at a time.
const BATCH: usize = 512;

#[derive(Args, Default, Deserialize)]
#[serde(default)]
#[command(allow_negative_numbers = true)]
pub struct Path {
    #[arg(help = either(
        "Begin at this number [default: the first]",
        "이 수부터 시작 [기본값: 처음부터]",
    ))]
    #[arg(long, value_name = "NUMBER")]
    from: Option<String>,
    #[arg(help = either("Stop after N cells", "N칸까지만 나열"))]
    #[arg(long, value_name = "N")]
    count: Option<String>,
    #[arg(help = either(
        "Keep only the cells in this rectangle",
        "이 직사각형 안의 칸만 나열",
    ))]
    #[arg(long, num_args = 4, value_names = ["R1", "C1", "R2", "C2"], action = ArgAction::Set)]
    within: Option<Vec<String>>,
    #[arg(help = either(
        "Keep only rings A to B, counted from 0",
        "A번부터 B번 테두리까지만 나열(0번부터 셈)",
    ))]
    #[arg(long, num_args = 2, value_names = ["A", "B"], action = ArgAction::Set)]
    rings: Option<Vec<String>>,
    #[arg(long, help = either(
        "List by straight distance from the centre, with ties in spiral order",
        "가운데에서 직선거리가 가까운 순서로 나열. 같으면 소용돌이 순서",
    ))]
    nearest: bool,
    #[arg(long, value_name = "R", help = either(
        "With --nearest: stop at this distance, a whole number",
        "--nearest와 함께: 이 거리(정수)까지만 나열",
    ))]
    radius: Option<String>,
    #[arg(help = either(
        "Give positions: Y = origin + row × DY, X = origin + col × DX",
        "실제 위치로 출력: Y = 원점 + 행 × DY, X = 원점 + 열 × DX",
    ))]
    #[arg(long, num_args = 2, value_names = ["DY", "DX"], action = ArgAction::Set)]
    #[arg(allow_hyphen_values = true)]
    step: Option<Vec<String>>,
    #[arg(help = either(
        "The position of cell (0, 0), or of (1, 1) with --one-based [default: 0 0]",
        "(0, 0) 칸의 실제 위치. --one-based이면 (1, 1) 칸의 위치 [기본값: 0 0]",
    ))]
    #[arg(long, num_args = 2, value_names = ["Y", "X"], action = ArgAction::Set)]
    #[arg(allow_hyphen_values = true, requires = "step")]
    origin: Option<Vec<String>>,
    #[command(flatten)]
    #[serde(flatten)]
    spiral: SpiralOptions,
    #[command(flatten)]
    #[serde(skip)]
    output: OutputOptions,
    #[command(flatten)]
    #[serde(skip)]
    force: Force,
}

impl Path {
    pub fn itinerary(&self) -> Result<Itinerary> {
        refuse_both(("⟦from⟧", self.from.is_some()), ("⟦nearest⟧", self.nearest))?;
        if self.radius.is_some() && !self.nearest {
            return Err(RadiusError::NeedsNearest.into());
        }
        let numbered = self.spiral.request().choose()?;
        let from = self.from.as_deref().map(parse_number).transpose()?;
        let count = self.count.as_ref().map(|count| parse_in("⟦count⟧", count, 0..=i128::MAX));
        let count = count.transpose()?.map(i128::unsigned_abs);
        let within = self.within.as_deref().and_then(words);
        let within = within.map(|corners| numbered.parse_rect(corners)).transpose()?;
        let rings = match self.rings.as_deref().and_then(words) {
            Some([inner, outer]) => {
                Some((parse_distance("⟦rings⟧", inner)?, parse_distance("⟦rings⟧", outer)?))
            }
            None => None,
        };
        let radius =
            self.radius.as_ref().map(|radius| parse_distance("⟦radius⟧", radius)).transpose()?;
        let order = if self.nearest { Order::Nearest { radius } } else { Order::Spiral { from } };
        Itinerary::new(numbered, Selection { order, count, within, rings })
    }

    pub fn run(&self) -> Result {
        let itinerary = self.itinerary()?;
        let (numbered, most) = (itinerary.numbered, itinerary.most_cells()?);
        self.force.allow(most)?;
        let axis = |step: &[String], nth: usize| {
            Axis::new(self.origin.as_ref().map_or("0", |origin| &origin[nth]), &step[nth])
        };
        let axes = self
            .step
            .as_ref()
            .map(|step| Result::Ok((axis(step, 0)?, axis(step, 1)?)))
            .transpose()?;
        let (mut out, format) = self.output.open()?;
        let progress = out.expect(most);
        let names = &["number", "row", "col", "y", "x"][..if axes.is_some() { 5 } else { 3 }];
        let named = !matches!(format, Format::Text | Format::Plain);
        let mut out = Records::new(out, format, names);
        let mut done = 0;
        for leg in itinerary {
            let (cell, shown) = (|nth| leg.cell(nth), leg.shown(&numbered));
            let number = |nth: u64| numbered.numbering.number(leg.index + u128::from(nth));
            for start in (0..leg.len).step_by(BATCH) {
                let batch = start..leg.len.min(start.saturating_add(BATCH as u64));
                done += u128::from(batch.end - start);
                let cells = batch.map(|nth| (nth, shown.cell(nth)));
                match axes {
                    None if named => out.put_all(
                        cells.map(|(nth, at)| [number(nth), at.row.into(), at.col.into()]),
                    )?,
                    None => out.put_all(cells.map(|(_, at)| [at.row.into(), at.col.into()]))?,
                    Some((y, x)) => {
                        for (nth, at) in cells {
                            let before = &[number(nth), at.row.into(), at.col.into()]
                                [..if named { 3 } else { 0 }];
                            before
                                .iter()
                                .enumerate()
                                .for_each(|(col, &value)| out.field(col).push_number(value));
                            y.write(y.position(cell(nth).row)?, out.field(before.len()));
                            x.write(x.position(cell(nth).col)?, out.field(before.len() + 1));
                            out.end_record()?;
                        }
                    }
                }
                progress.set(done);
            }
        }
        out.finish()
    }
}
