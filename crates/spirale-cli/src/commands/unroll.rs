use clap::Args;
use spirale::Spiral;
use spirale_text::error::Result;
use spirale_text::refusals;
use spirale_views::shapes::Outline;

use crate::args::SpiralOptions;
use crate::output::OutputOptions;
use crate::table::{Expected, TableInput, TableWriter};

pub const EXAMPLE: &str = "\
$ echo '[[1,2],[3,4]]' | spirale unroll
1
2
4
3";

refusals! {
    enum UnrollError {
        Sized =>
            cause("--size does not apply to unroll, which takes the size from the table",
                  "unroll은 표에서 크기를 알아내므로 --size를 쓸 수 없습니다"),
            fix("drop it; roll takes --size", "--size를 빼세요. --size는 roll에 씁니다");
    }
}

#[derive(Args)]
pub struct Unroll {
    #[command(flatten)]
    input: TableInput,
    #[command(flatten)]
    spiral: SpiralOptions,
    #[command(flatten)]
    output: OutputOptions,
}

impl Unroll {
    pub fn run(&self) -> Result {
        if self.spiral.request().size()?.is_some() {
            return Err(UnrollError::Sized.into());
        }
        let table = self.input.read(match self.spiral.table_outline()? {
            Outline::Rectangle | Outline::Square => Expected::Rectangle,
            Outline::Diamond => Expected::Diamond,
            Outline::Triangle => Expected::Triangle,
        })?;
        let spiral = self.spiral.request().grid((table.rows as u64, table.cols as u64))?.spiral;

        let (out, format) = self.output.open()?;
        let mut writer = TableWriter::new(out, format, self.input.raw, table.values.len() as u128);
        writer.list(spiral.cells().map(|cell| table.get(cell)))?;
        writer.finish()
    }
}
