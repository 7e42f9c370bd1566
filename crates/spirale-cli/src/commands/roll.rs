use clap::Args;
use spirale::{Cell, Spiral};
use spirale_text::error::Result;
use spirale_text::refusals;
use spirale_views::marks::triangular_root;
use spirale_views::shapes::Outline;
use spirale_views::spiral::most_square;

use crate::args::SpiralOptions;
use crate::locale::either;
use crate::output::{Force, OutputOptions};
use crate::table::{Expected, TableInput, TableWriter};

pub const EXAMPLE: &str = "\
$ echo 'a b c d e f' | spirale roll --size 2x3
a b c
f e d";

refusals! {
    enum RollError {
        TooFewValues { count: u64, rows: u64, cols: u64, cells: u128 } =>
            cause("the list has {count} values, and a {rows}×{cols} spiral has {cells} cells",
                  "{rows}×{cols} 소용돌이는 {cells}칸인데 값은 {count}개뿐입니다"),
            fix("pad it with --fill VALUE, or give another --size",
                "--fill VALUE로 빈칸을 채우거나 --size를 바꾸세요");
    }
}

#[derive(Args)]
pub struct Roll {
    #[arg(help = either("Pad a short list with VALUE", "값이 모자라면 VALUE로 채우기"))]
    #[arg(long, value_name = "VALUE", allow_hyphen_values = true)]
    fill: Option<String>,
    #[command(flatten)]
    input: TableInput,
    #[arg(long, help = either(
        "In a list of one column, read a blank line as an empty value",
        "열이 하나인 목록에서 빈 줄을 빈 값으로 읽기",
    ))]
    keep_blank: bool,
    #[command(flatten)]
    spiral: SpiralOptions,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    force: Force,
}

impl Roll {
    pub fn run(&self) -> Result {
        let outline = self.spiral.table_outline()?;
        let cells_of = |size| self.spiral.request().grid(size).map(|grid| grid.cell_count());
        let given = self.spiral.request().size()?;
        let list = self
            .input
            .read(Expected::List {
                room: given.map(cells_of).transpose()?,
                keeps_blank_lines: self.keep_blank,
            })?
            .values;
        let count = list.len() as u64;
        let (rows, cols) = given.unwrap_or_else(|| size_to_roll(outline, count));
        let spiral = self.spiral.request().grid((rows, cols))?.spiral;
        let cells = spiral.cells().remaining();
        if cells > count.into() && self.fill.is_none() {
            return Err(RollError::TooFewValues { count, rows, cols, cells }.into());
        }
        self.force.allow(cells)?;

        let fill = self.fill.as_deref().unwrap_or_default().as_bytes();
        let value = |index| if index < count.into() { list.get(index as usize) } else { fill };
        let (out, format) = self.output.open()?;
        let mut writer = TableWriter::new(out, format, self.input.raw, cells);
        writer.align_to((0..cells.min(u128::from(count) + 1)).map(value), self.force)?;
        writer.table(rows, cols, |row, col| {
            spiral.index_of(Cell::new(row as i64, col as i64)).map(value)
        })?;
        writer.finish()
    }
}

/// For a `count` from 1: a rectangle that fits exactly, or the smallest other outline with room.
pub fn size_to_roll(outline: Outline, count: u64) -> (u64, u64) {
    match outline {
        Outline::Rectangle => most_square(count),
        Outline::Square => smallest_square(count),
        Outline::Triangle => smallest_triangle(count),
        Outline::Diamond => smallest_diamond(count),
    }
}

fn smallest_square(count: u64) -> (u64, u64) {
    let side = (count - 1).isqrt() + 1;
    (side, side)
}

/// A diamond of side n has (n² + 1) / 2 cells.
fn smallest_diamond(count: u64) -> (u64, u64) {
    let side = smallest_square(2 * count - 1).0 | 1;
    (side, side)
}

fn smallest_triangle(count: u64) -> (u64, u64) {
    let side = triangular_root(u128::from(count) - 1) as u64 + 1;
    (side, side)
}
