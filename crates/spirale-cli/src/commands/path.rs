use clap::{ArgAction, Args};
use spirale::{AnySpiral, Cell, Clipped, Rect, Spiral};
use spirale_tutor::error::Result;
use spirale_tutor::input::{parse_in, parse_number};
use spirale_tutor::refusals;
use spirale_tutor::spiral::Numbered;

use super::position::Axis;
use crate::args::{SpiralOptions, parse_corners};
use crate::locale::either;
use crate::output::{Force, Format, OutputOptions, Records};

pub const EXAMPLE: &str = "\
$ spirale path --count 3
0 0
0 1
-1 1";

refusals! {
    enum PathError {
        NoEnd =>
            cause("an endless spiral's path has no end", "끝없는 소용돌이는 경로도 끝이 없습니다"),
            fix("add --count N or --within R1 C1 R2 C2, or --size for a grid",
                "--count N이나 --within R1 C1 R2 C2를 붙이세요. 격자로 만들려면 --size를 쓰세요");
        LeavesPlane { count: u128, left: u128, edge: i64 } =>
            cause("--count {count} reaches a ring that leaves the plane",
                  "{count}칸을 가면 좌표 범위를 벗어나는 테두리에 닿습니다"),
            fix("coordinates end at ±{edge}, and {left} cells are left before that ring",
                "좌표는 ±{edge}까지이고, 그 테두리 앞까지 {left}칸 남았습니다");
    }
}

/// Cells are written, and progress is reported, this many at a time.
const BATCH: usize = 512;

#[derive(Args)]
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
    spiral: SpiralOptions,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    force: Force,
}

impl Path {
    pub fn run(&self) -> Result {
        let numbered = self.spiral.choose()?;
        let from = self
            .from
            .as_ref()
            .map_or(Ok(0), |from| Result::Ok(numbered.find(parse_number(from)?)?.0))?;
        let count = self
            .count
            .as_ref()
            .map(|count| parse_in("--count", count, 0..=i128::MAX))
            .transpose()?;
        let count = count.map(i128::unsigned_abs);
        if let Some([r1, c1, r2, c2]) = self.within.as_deref() {
            let rect = numbered.rect(parse_corners([r1, c1, r2, c2])?)?;
            let most = cells_in(&numbered, rect, from)?.min(count.unwrap_or(u128::MAX));
            return self.write(&numbered, numbered.spiral.within(rect).resume_at(from), most);
        }
        let walk = numbered.spiral.walk(from..);
        let left = walk.remaining();
        match count {
            _ if numbered.spiral.bounds().is_some() => {}
            None => {
                return Err(PathError::NoEnd.into());
            }
            Some(count) if count > left => {
                return Err(PathError::LeavesPlane { count, left, edge: i64::MAX }.into());
            }
            Some(_) => {}
        }
        let plane = Rect::new((-i64::MAX, -i64::MAX), (i64::MAX, i64::MAX))?;
        self.write(&numbered, walk.within(plane), left.min(count.unwrap_or(left)))
    }

    fn write(&self, numbered: &Numbered, cells: Clipped<AnySpiral>, most: u128) -> Result {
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
        for run in cells.runs() {
            let (first, step) = (run.first(), run.step());
            let len = u128::from(run.cell_count()).min(most - done) as u64;
            let cell = |nth: u64| {
                Cell::new(
                    first.row.wrapping_add(step.0.wrapping_mul(nth as i64)),
                    first.col.wrapping_add(step.1.wrapping_mul(nth as i64)),
                )
            };
            let number =
                |nth: u64| numbered.numbering.number(run.indices().start + u128::from(nth));
            for start in (0..len).step_by(BATCH) {
                let batch = start..len.min(start.saturating_add(BATCH as u64));
                done += u128::from(batch.end - start);
                let cells = batch.map(|nth| (nth, numbered.shown(cell(nth))));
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
            if done == most {
                break;
            }
        }
        out.finish()
    }
}

/// An upper bound on the cells of `rect` from index `from` on, found without walking.
fn cells_in(numbered: &Numbered, rect: Rect, from: u128) -> Result<u128> {
    let Some(rect) =
        numbered.spiral.bounds().map_or(Some(rect), |bounds| bounds.intersection(rect))
    else {
        return Ok(0);
    };
    numbered.check_covers(rect)?;
    let by_index = numbered
        .spiral
        .index_range(rect)
        .map_or(0, |(first, last)| (last + 1).saturating_sub(first.max(from)));
    Ok(rect.area().min(by_index))
}
