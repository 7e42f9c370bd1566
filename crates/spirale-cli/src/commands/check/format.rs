//! The formats of a report: those of a table, and a page.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use spirale_text::error::Result;

use super::errors::CheckError;
use crate::locale::either;
use crate::output::{Destination, FileOption};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum ReportFormat {
    Text,
    Plain,
    Csv,
    Tsv,
    Json,
    Html,
    Xlsx,
}

#[derive(Args, Default)]
#[command(next_help_heading = either("Output", "출력"))]
pub struct ReportOptions {
    #[arg(long, ignore_case = true, help = either(
        "How to lay the report out; html replays the run [default: from FILE's extension, or text]",
        "출력 형식. html은 실행 과정을 재생하는 페이지 [기본값: FILE의 확장자, 없으면 text]",
    ))]
    format: Option<ReportFormat>,
    #[command(flatten)]
    pub file: FileOption,
    #[arg(long, value_name = "DIR", help = either(
        "Write each source's replay page there, and an index that groups them by fault",
        "소스마다 실행 과정을 재생하는 페이지와, 같은 실수끼리 묶은 목록을 DIR에 저장",
    ))]
    pub reports: Option<PathBuf>,
}

impl ReportOptions {
    pub fn open(&self) -> Result<(Destination, ReportFormat)> {
        if self.format == Some(ReportFormat::Xlsx) && self.file.path().is_none() {
            return Err(CheckError::WorkbookNeedsFile.into());
        }
        self.file.open_as(self.format, ReportFormat::Text)
    }
}
