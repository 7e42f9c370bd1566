use clap::Args;

use crate::error::Result;
use crate::help::example;
use crate::locale::lang;
use crate::output::{Format, OutputOptions, write_sheet};
use crate::problems::{self, PROBLEMS, describe};

pub const EXAMPLE: &str = "\
$ spirale problems --lang en
jungol-1707         print the inward snail            달팽이사각형
…";

#[derive(Args)]
pub struct Problems {
    /// Describe this one; without it, lists them in an order to learn them in
    problem: Option<String>,
    #[command(flatten)]
    output: OutputOptions,
}

impl Problems {
    pub fn run(&self) -> Result {
        let lang = lang();
        let named = self.problem.as_deref().map(problems::named).transpose()?;
        let (out, format) = self.output.open()?;
        let Some(problem) = named else {
            let rows = PROBLEMS.iter().map(|problem| {
                [problem.id, problem.summary.get(lang), problem.title].map(String::from)
            });
            return write_sheet(out, format, ["id", "summary", "title"], rows.collect());
        };
        let page = describe(problem, lang)?;
        match format {
            Format::Text | Format::Plain => out.finish_with(page),
            _ => write_sheet(
                out,
                format,
                ["id", "title", "description"],
                vec![[problem.id.into(), problem.title.into(), page]],
            ),
        }
    }
}

pub fn list_example() -> String {
    example(EXAMPLE)
}
