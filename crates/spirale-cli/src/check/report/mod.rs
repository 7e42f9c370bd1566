//! Tells what a check found: as a page, as JSON, or as a row of a teacher's table.

mod difference;
mod json;
mod page;
mod repeat;

use spirale_tutor::lang::{Lang, Text};
use spirale_tutor::say;

use super::outcome::Warning;
use super::{Exam, Outcome, Subject};
use crate::error::Result;
use crate::output::{Destination, Format, write_sheet};

const COLUMNS: [Text; 6] = [
    Text("source", "소스"),
    Text("verdict", "결과"),
    Text("passed", "통과"),
    Text("cases", "케이스"),
    Text("input", "입력"),
    Text("causes", "원인"),
];

pub struct Report<'a> {
    pub exam: &'a Exam,
    pub subject: &'a Subject,
    pub outcome: Outcome,
    pub lang: Lang,
}

impl Report<'_> {
    pub fn write(&self, out: Destination, format: Format) -> Result {
        let text = match format {
            Format::Json => format!("{:#}\n", self.json()),
            _ => self.page(out.shows_colour()),
        };
        out.finish_with(text)
    }

    fn input(&self) -> Option<String> {
        self.outcome.failure.as_ref().map(|failure| (self.exam.problem.input)(&failure.case))
    }

    fn row(&self, lang: Lang) -> [String; 6] {
        let Outcome { verdict, passed, causes, .. } = &self.outcome;
        [
            self.subject.words().join(" "),
            verdict.name().get(lang).into(),
            passed.to_string(),
            self.exam.cases.len().to_string(),
            self.input_argument().unwrap_or_default(),
            causes.iter().map(|cause| cause.id()).collect::<Vec<_>>().join(" "),
        ]
    }

    fn warning(&self, warning: &Warning) -> String {
        match warning {
            Warning::NearTimeLimit => say!(
                self.lang,
                "The slowest case is near the time limit, and the judge's machine may be slower \
                 than this one.",
                "가장 느린 케이스가 시간 제한에 가깝습니다. 채점 서버는 이 컴퓨터보다 느릴 수 \
                 있습니다."
            ),
            Warning::Undefined(complaint) => {
                let message = &complaint.message;
                let line = complaint.line.as_ref().map_or(0, |(number, _)| *number);
                say!(
                    self.lang,
                    "Line {line} has undefined behaviour, which changed no answer here: {message}",
                    "{line}번째 줄에 정의되지 않은 동작이 있습니다. 여기서는 답에 영향이 \
                     없었습니다: {message}"
                )
            }
            Warning::NotSanitized => say!(
                self.lang,
                "The sanitizers could not run every case here, so an overrun may have gone unseen.",
                "새니타이저로 모든 케이스를 실행하지 못해, 배열 범위를 벗어나는 오류를 놓쳤을 수 \
                 있습니다."
            ),
        }
    }
}

/// Each report is let go before the next check begins.
pub fn write_several<'a>(
    reports: impl Iterator<Item = Result<Report<'a>>>,
    out: Destination,
    format: Format,
) -> Result {
    if format == Format::Json {
        let all =
            reports.map(|report| Ok(report?.json())).collect::<Result<serde_json::Value>>()?;
        return out.finish_with(format!("{all:#}\n"));
    }
    let mut rows = Vec::new();
    for report in reports {
        let report = report?;
        // CSV and TSV are data, and the same in every locale.
        let is_for_reading = matches!(format, Format::Text | Format::Plain);
        if is_for_reading && rows.is_empty() {
            rows.push(COLUMNS.map(|name| name.get(report.lang).into()));
        }
        rows.push(report.row(if is_for_reading { report.lang } else { Lang::En }));
    }
    write_sheet(out, format, COLUMNS.map(|name| name.0), rows)
}
