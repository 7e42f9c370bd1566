use clap::Args;
use serde::Deserialize;
use spirale::{Cell, Number};
use spirale_text::error::Result;
use spirale_text::input::parse_in;
use spirale_views::ray::{self, LONGEST_STEP, Line, MOST_NUMBERS};

use crate::args::SpiralOptions;
use crate::locale::{either, lang};
use crate::output::{Format, OutputOptions, Records};

pub fn example() -> &'static str {
    either(
        "\
$ spirale ray 0 0 0 1 --count 6
1 2 11 28 53 86
formula: 4k² − 3k + 1, from k = 0 at (0, 0)
primes: 3 of 6, or 50.0%; by chance, 36.6%",
        "\
$ spirale ray 0 0 0 1 --count 6
1 2 11 28 53 86
식: 4k² − 3k + 1. k = 0인 (0, 0) 칸부터 성립
소수: 6개 중 3개, 50.0% (무작위라면 36.6%)",
    )
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct Ray {
    #[command(flatten)]
    question: RayArgs,
    #[command(flatten)]
    output: OutputOptions,
}

#[derive(Args, Default, Deserialize)]
#[serde(default)]
#[command(allow_negative_numbers = true)]
pub struct RayArgs {
    #[arg(help = either("The row of the first cell", "시작 칸의 행"))]
    row: String,
    #[arg(help = either("Its column", "시작 칸의 열"))]
    col: String,
    #[arg(help = either("The rows of one step; -1 goes up", "한 걸음에 가는 행 수. -1은 위쪽"))]
    drow: String,
    #[arg(help = either("Its columns; 1 goes right", "한 걸음에 가는 열 수. 1은 오른쪽"))]
    dcol: String,
    #[arg(long, value_name = "N")]
    #[arg(help = either("How many numbers to list [default: 20]", "나열할 수의 개수 [기본값: 20]"))]
    count: Option<String>,
    #[command(flatten)]
    #[serde(flatten)]
    spiral: SpiralOptions,
}

impl RayArgs {
    pub fn study(&self) -> Result<ray::Ray> {
        let numbered = self.spiral.request().choose()?;
        let start = numbered.parse_cell([&self.row, &self.col])?;
        let part = |name, word| parse_in(name, word, -LONGEST_STEP..=LONGEST_STEP);
        let step = Cell::new(part("DROW", &self.drow)? as i64, part("DCOL", &self.dcol)? as i64);
        let count = parse_in("⟦count⟧", self.count.as_deref().unwrap_or("20"), 1..=MOST_NUMBERS)?;
        ray::Ray::new(Line { numbered, start, step }, count as u32)
    }
}

impl Ray {
    pub fn run(&self) -> Result {
        let ray = self.question.study()?;
        let (out, format) = self.output.open()?;
        match format {
            Format::Text => out.finish_with(ray.text(lang()).as_bytes()),
            Format::Json => out.finish_with(ray.json().as_bytes()),
            Format::Plain => {
                let mut out = Records::new(out, format, &[]);
                ray.numbers.iter().try_for_each(|&number| out.put_all([[number]]))?;
                out.finish()
            }
            Format::Csv | Format::Tsv => {
                let mut out = Records::new(out, format, &["k", "row", "col", "number"]);
                for (k, &number) in (0..).zip(&ray.numbers) {
                    let Cell { row, col } = ray.line.cell(k);
                    out.put_all([[Number::from(k), row.into(), col.into(), number]])?;
                }
                out.finish()
            }
        }
    }
}
