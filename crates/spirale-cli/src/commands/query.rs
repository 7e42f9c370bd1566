//! `at` and `find`.

use clap::Args;
use spirale::Number;
use spirale_text::error::Result;
use spirale_text::input::{Lines, clean_numbers, narrow_coordinate, numbers_on_line, parse_number};
use spirale_text::lang::Text;

use crate::args::SpiralOptions;
use crate::locale::either;
use crate::output::{OutputOptions, Records};

pub const AT_EXAMPLE: &str = "\
$ spirale at -3 0
34";

pub const FIND_EXAMPLE: &str = "\
$ spirale find 34
-3 0";

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct At {
    #[arg(help = either(
        "The cell's row; without a cell, reads one ROW COL a line from standard input",
        "칸의 행. 생략하면 표준 입력에서 한 줄에 하나씩 행과 열을 읽음",
    ))]
    #[arg(requires = "col")]
    row: Option<String>,
    #[arg(help = either("The cell's column", "칸의 열"))]
    col: Option<String>,
    #[command(flatten)]
    spiral: SpiralOptions,
    #[command(flatten)]
    output: OutputOptions,
}

impl At {
    pub fn run(&self) -> Result {
        let numbered = self.spiral.request().choose()?;
        let given = self.row.as_ref().zip(self.col.as_ref());
        let given = given.map(|(row, col)| Result::Ok([parse_number(row)?, parse_number(col)?]));
        answer_each(
            given.transpose()?,
            Text("ROW COL", "행과 열"),
            &self.output,
            #[inline(always)]
            |[row, col], out| {
                let index = numbered
                    .index_of(numbered.cell(narrow_coordinate(row)?, narrow_coordinate(col)?))?;
                out.put_all([[numbered.numbering.number(index)]])
            },
        )
    }
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct Find {
    #[arg(help = either(
        "Without it, reads one NUMBER a line from standard input",
        "찾을 수. 생략하면 표준 입력에서 한 줄에 하나씩 읽음",
    ))]
    number: Option<String>,
    #[command(flatten)]
    spiral: SpiralOptions,
    #[command(flatten)]
    output: OutputOptions,
}

impl Find {
    pub fn run(&self) -> Result {
        let numbered = self.spiral.request().choose()?;
        let given = self.number.as_deref().map(parse_number).transpose()?;
        answer_each(
            given.map(|number| [number]),
            Text("NUMBER", "수"),
            &self.output,
            #[inline(always)]
            |[number], out| {
                let cell = numbered.shown(numbered.find(number)?.1);
                out.put_all([[cell.row.into(), cell.col.into()]])
            },
        )
    }
}

fn answer_each<const N: usize>(
    given: Option<[Number; N]>,
    names: Text,
    output: &OutputOptions,
    answer: impl Fn([Number; N], &mut Records) -> Result,
) -> Result {
    let (out, format) = output.open()?;
    let mut out = Records::new(out, format, &[]);
    if let Some(query) = given {
        answer(query, &mut out)?;
        return out.finish();
    }
    let mut lines = Lines::new(std::io::stdin())?;
    while let Some((number, line)) = lines.next(|| out.flush())? {
        let answered = match clean_numbers(line) {
            Some(query) => answer(query.map(Number::from), &mut out),
            None => numbers_on_line(line, names)
                .and_then(|query| query.map_or(Ok(()), |query| answer(query, &mut out))),
        };
        if let Err(error) = answered {
            return out.flush().and(Err(error.on_line(number)));
        }
    }
    out.finish()
}
