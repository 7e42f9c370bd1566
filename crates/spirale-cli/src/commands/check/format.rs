//! The formats of a report: those of a table, and a page.

use clap::{Args, ValueEnum};
use spirale_tutor::error::Result;

use crate::locale::either;
use crate::output::{Destination, FileOption, Format};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum ReportFormat {
    Text,
    Plain,
    Csv,
    Tsv,
    Json,
    Html,
}

impl ReportFormat {
    /// `None` for a page, which is of one program.
    pub fn of_table(self) -> Option<Format> {
        match self {
            Self::Text => Some(Format::Text),
            Self::Plain => Some(Format::Plain),
            Self::Csv => Some(Format::Csv),
            Self::Tsv => Some(Format::Tsv),
            Self::Json => Some(Format::Json),
            Self::Html => None,
        }
    }
}

#[derive(Args)]
#[command(next_help_heading = either("Output", "출력"))]
pub struct ReportOptions {
    #[arg(long, ignore_case = true, help = either(
        "How to lay the report out; html replays the run [default: from FILE's extension, or text]",
        "출력 형식. html은 실행 과정을 재생하는 페이지 [기본값: FILE의 확장자, 없으면 text]",
    ))]
    format: Option<ReportFormat>,
    #[command(flatten)]
    pub file: FileOption,
}

impl ReportOptions {
    pub fn open(&self) -> Result<(Destination, ReportFormat)> {
        self.file.open_as(self.format, ReportFormat::Text)
    }
}
