use clap::{Args, ValueEnum};
use spirale_tutor::error::Result;
use spirale_tutor::problem::{Overrides, Problem, catalogue};
use spirale_tutor::refusals;

use crate::args::{VariantOptions, problem_word};
use crate::help::example;
use crate::locale::{either, lang};
use crate::output::{FileOption, Format};
use crate::table::write_sheet;

refusals! {
    enum ListError {
        NeedsProblem =>
            cause("--format toml and the spiral's options apply to one problem, not to the list",
                  "--format toml과 소용돌이 옵션은 목록이 아니라 문제 하나에 쓰는 것입니다"),
            fix("name one, as in spirale problems jungol-1707",
                "spirale problems jungol-1707처럼 문제를 적으세요");
    }
}

pub fn list_example() -> String {
    example("$ spirale problems jungol-1707\njungol-1707  달팽이사각형\n…")
}

#[derive(Clone, Copy, ValueEnum)]
enum Layout {
    Text,
    Plain,
    Csv,
    Tsv,
    Json,
    Toml,
}

impl Layout {
    /// `None` for the problem's own file.
    fn format(self) -> Option<Format> {
        match self {
            Self::Text => Some(Format::Text),
            Self::Plain => Some(Format::Plain),
            Self::Csv => Some(Format::Csv),
            Self::Tsv => Some(Format::Tsv),
            Self::Json => Some(Format::Json),
            Self::Toml => None,
        }
    }
}

#[derive(Args)]
pub struct Problems {
    #[arg(help = either(
        "Describe this one, or this .toml file; without it, lists them in an order to learn them \
         in",
        "설명을 볼 문제나 .toml 문제 파일. 생략하면 공부하기 좋은 순서로 목록을 보여 줌",
    ))]
    problem: Option<String>,
    #[command(flatten)]
    variant: VariantOptions,
    #[arg(long, ignore_case = true, help_heading = either("Output", "출력"), help = either(
        "toml prints the problem's file, to copy [default: from FILE's extension, or text]",
        "toml이면 고쳐 쓸 수 있는 문제 파일을 출력 [기본값: FILE의 확장자, 없으면 text]",
    ))]
    format: Option<Layout>,
    #[command(flatten)]
    file: FileOption,
}

impl Problems {
    pub fn run(&self) -> Result {
        let Some(name) = &self.problem else { return self.list() };
        let problem = self.variant.problem(name)?;
        self.file.refuse_to_replace([name])?;
        let (out, layout) = self.file.open_as(self.format, Layout::Text)?;
        let Some(format) = layout.format() else { return out.finish_with(problem.to_toml()?) };
        let options = self.variant.overrides()?.options();
        let page = problem.describe(&problem_word(name, &problem), &options, lang())?;
        match format {
            Format::Text | Format::Plain => out.finish_with(page),
            _ => write_sheet(
                out,
                format,
                ["id", "title", "description"],
                vec![[problem.id, problem.title, page]],
            ),
        }
    }

    fn list(&self) -> Result {
        let (out, layout) = self.file.open_as(self.format, Layout::Text)?;
        let is_plain = self.variant.overrides()? == Overrides::default();
        let format = layout.format().filter(|_| is_plain).ok_or(ListError::NeedsProblem)?;
        let row =
            |problem: Problem| [problem.id, problem.summary.get(lang()).into(), problem.title];
        write_sheet(
            out,
            format,
            ["id", "summary", "title"],
            catalogue()?.into_iter().map(row).collect(),
        )
    }
}
