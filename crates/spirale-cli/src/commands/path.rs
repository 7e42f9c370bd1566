use clap::{ArgAction, Args};
use spirale::{Cell, Rect, Spiral};

use super::position::Axis;
use crate::args::{Chosen, SpiralOptions};
use crate::error::{Result, refuse};
use crate::input::{parse_in, parse_number};
use crate::output::{Force, Format, OutputOptions, Records};

pub const EXAMPLE: &str = "\
Example:
  $ spirale path --count 3
  0 0
  0 1
  -1 1";

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct Path {
    /// Begin at this number [default: the first]
    #[arg(long, value_name = "NUMBER")]
    from: Option<String>,
    /// Stop after N cells
    #[arg(long, value_name = "N")]
    count: Option<String>,
    /// Keep only the cells in this rectangle
    #[arg(long, num_args = 4, value_names = ["R1", "C1", "R2", "C2"], action = ArgAction::Set)]
    within: Option<Vec<String>>,
    /// Give positions: Y = origin + row × DY, X = origin + col × DX
    #[arg(long, num_args = 2, value_names = ["DY", "DX"], action = ArgAction::Set, allow_hyphen_values = true)]
    step: Option<Vec<String>>,
    /// The position of cell (0, 0) [default: 0 0]
    #[arg(long, num_args = 2, value_names = ["Y", "X"], action = ArgAction::Set, allow_hyphen_values = true)]
    #[arg(requires = "step")]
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
        let chosen = self.spiral.choose()?;
        let from = self
            .from
            .as_ref()
            .map_or(Ok(0), |from| Result::Ok(chosen.find(parse_number(from)?)?.0))?;
        let count = self
            .count
            .as_ref()
            .map(|count| parse_in("--count", count, 0..=i128::MAX))
            .transpose()?;
        let count = count.map(i128::unsigned_abs);
        if let Some([r1, c1, r2, c2]) = self.within.as_deref() {
            let rect = chosen.rect([r1, c1, r2, c2])?;
            let most = cells_in(&chosen, rect, from)?.min(count.unwrap_or(u128::MAX));
            return self.write(&chosen, chosen.spiral.within(rect).resume_at(from).indexed(), most);
        }
        let walk = chosen.spiral.walk(from..);
        let left = walk.remaining();
        match count {
            _ if chosen.spiral.bounds().is_some() => {}
            None => {
                refuse!("an endless spiral's path has no end"; "add --count N or --within R1 C1 R2 C2, or --size for a grid")
            }
            Some(count) if count > left => {
                refuse!("--count {count} reaches a ring that leaves the plane";
                "coordinates end at ±{}, and {left} cells are left before that ring", i64::MAX)
            }
            Some(_) => {}
        }
        self.write(&chosen, (from..).zip(walk), left.min(count.unwrap_or(left)))
    }

    fn write(
        &self,
        chosen: &Chosen,
        cells: impl Iterator<Item = (u128, Cell)>,
        most: u128,
    ) -> Result {
        self.force.allow(most)?;
        let axis = |step: &[String], nth: usize| {
            Axis::new(self.origin.as_ref().map_or("0", |origin| &origin[nth]), &step[nth])
        };
        let axes = self
            .step
            .as_ref()
            .map(|step| Result::Ok((axis(step, 0)?, axis(step, 1)?)))
            .transpose()?;
        let (out, format) = self.output.open()?;
        let progress = out.expect(most);
        let names = &["number", "row", "col", "y", "x"][..if axes.is_some() { 5 } else { 3 }];
        let named = !matches!(format, Format::Text | Format::Plain);
        let mut out = Records::new(out, format, names);
        for (done, (index, cell)) in (0..most).zip(cells) {
            if named {
                out.number(chosen.numbering.number(index));
            }
            if named || axes.is_none() {
                out.integer(chosen.shown(cell).row);
                out.integer(chosen.shown(cell).col);
            }
            if let Some((y, x)) = axes {
                y.write(y.position(cell.row)?, out.field());
                x.write(x.position(cell.col)?, out.field());
            }
            out.end_record()?;
            if done % 65_536 == 0 {
                progress.set(done);
            }
        }
        out.finish()
    }
}

/// An upper bound on the cells of `rect` from index `from` on, found without walking.
fn cells_in(chosen: &Chosen, rect: Rect, from: u128) -> Result<u128> {
    let Some(rect) = chosen.spiral.bounds().map_or(Some(rect), |bounds| bounds.intersection(rect))
    else {
        return Ok(0);
    };
    chosen.check_covers(rect)?;
    let by_index = chosen
        .spiral
        .index_range(rect)
        .map_or(0, |(first, last)| (last + 1).saturating_sub(first.max(from)));
    Ok(rect.area().min(by_index))
}
