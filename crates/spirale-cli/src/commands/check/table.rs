//! Several reports as one table. Each is let go before the next check begins.

use spirale_tutor::check::{COLUMNS, HINT_COLUMN, Report};
use spirale_tutor::error::Result;
use spirale_tutor::lang::{Lang, Text};

use crate::locale::lang;
use crate::output::{Destination, Format};
use crate::table::write_sheet;

pub fn write_table<'a>(
    reports: impl Iterator<Item = Result<Report<'a>>>,
    out: Destination,
    format: Format,
    has_hints: bool,
) -> Result {
    if format == Format::Json {
        let all =
            reports.map(|report| Ok(report?.json())).collect::<Result<serde_json::Value>>()?;
        return out.finish_with(format!("{all:#}\n"));
    }
    if !has_hints {
        return write_rows(reports, out, format, COLUMNS, Report::row);
    }
    let columns: [Text; COLUMNS.len() + 1] = with_last(COLUMNS, HINT_COLUMN);
    write_rows(reports, out, format, columns, |report, lang| {
        with_last(report.row(lang), report.hint_cell(lang))
    })
}

fn with_last<T: Clone, const N: usize, const M: usize>(first: [T; N], last: T) -> [T; M] {
    std::array::from_fn(|nth| first.get(nth).unwrap_or(&last).clone())
}

fn write_rows<'a, const N: usize>(
    reports: impl Iterator<Item = Result<Report<'a>>>,
    out: Destination,
    format: Format,
    columns: [Text; N],
    row: impl Fn(&Report<'a>, Lang) -> [String; N],
) -> Result {
    // CSV and TSV are data, and the same in every locale.
    let is_for_reading = matches!(format, Format::Text | Format::Plain);
    let lang = if is_for_reading { lang() } else { Lang::En };
    let mut rows =
        Vec::from_iter(is_for_reading.then(|| columns.map(|name| name.get(lang).into())));
    for report in reports {
        rows.push(row(&report?, lang));
    }
    write_sheet(
        out,
        format,
        &columns.map(|name| name.get(Lang::En)),
        rows.into_iter().map(Vec::from).collect(),
    )
}
