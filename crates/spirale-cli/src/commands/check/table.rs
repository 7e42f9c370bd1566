//! Grades as one table.

use spirale_tutor::check::{COLUMNS, Grade};
use spirale_tutor::error::Result;
use spirale_tutor::lang::Lang;
use spirale_tutor::text::{aligned, printable, wrap};

use super::format::ReportFormat;
use super::workbook::workbook;
use crate::locale::lang;
use crate::output::{Destination, Format};
use crate::table::write_sheet;

/// The rest are sentences, which a screen has room for only below their row.
const SHORT_COLUMNS: usize = 6;

pub fn write_table(grades: &[Grade], out: Destination, format: ReportFormat) -> Result {
    // CSV and TSV are data, and the same in every locale.
    let as_data = |out, format| {
        let rows = grades.iter().map(|grade| grade.row(Lang::En).into());
        write_sheet(out, format, &COLUMNS.map(|name| name.get(Lang::En)), rows.collect())
    };
    match format {
        ReportFormat::Csv => as_data(out, Format::Csv),
        ReportFormat::Tsv => as_data(out, Format::Tsv),
        ReportFormat::Xlsx => out.finish_with(workbook(grades, lang())?),
        ReportFormat::Json => {
            let all: serde_json::Value = grades.iter().map(|grade| grade.json.clone()).collect();
            out.finish_with(format!("{all:#}\n"))
        }
        ReportFormat::Plain => out.finish_with(aligned(&printable_rows(grades))),
        ReportFormat::Text | ReportFormat::Html => out.finish_with(for_screen(grades)),
    }
}

fn printable_rows(grades: &[Grade]) -> Vec<[String; COLUMNS.len()]> {
    let header = COLUMNS.map(|name| name.get(lang()).into());
    let rows = grades.iter().map(|grade| grade.row(lang()).map(|cell| printable(&cell)));
    [header].into_iter().chain(rows).collect()
}

fn for_screen(grades: &[Grade]) -> String {
    let rows = printable_rows(grades);
    let lines = aligned(&Vec::from_iter(rows.iter().map(|row| &row[..SHORT_COLUMNS])));
    let mut text = String::new();
    for (nth, (line, row)) in lines.lines().zip(&rows).enumerate() {
        text.extend([line, "\n"]);
        for (label, remark) in rows[0].iter().zip(row).skip(SHORT_COLUMNS).rev() {
            if nth > 0 && !remark.is_empty() {
                text += &wrap(remark, &format!("  {label}: "), "    ");
            }
        }
    }
    text
}
