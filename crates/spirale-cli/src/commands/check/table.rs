//! Several reports as one table. Each is let go before the next check begins.

use spirale_tutor::check::{COLUMNS, Report};
use spirale_tutor::error::Result;
use spirale_tutor::lang::Lang;

use crate::locale::lang;
use crate::output::{Destination, Format};
use crate::table::write_sheet;

pub fn write_table<'a>(
    reports: impl Iterator<Item = Result<Report<'a>>>,
    out: Destination,
    format: Format,
) -> Result {
    if format == Format::Json {
        let all =
            reports.map(|report| Ok(report?.json())).collect::<Result<serde_json::Value>>()?;
        return out.finish_with(format!("{all:#}\n"));
    }
    // CSV and TSV are data, and the same in every locale.
    let is_for_reading = matches!(format, Format::Text | Format::Plain);
    let lang = if is_for_reading { lang() } else { Lang::En };
    let mut rows =
        Vec::from_iter(is_for_reading.then(|| COLUMNS.map(|name| name.get(lang).into())));
    for report in reports {
        rows.push(report?.row(lang));
    }
    write_sheet(out, format, COLUMNS.map(|name| name.get(Lang::En)), rows)
}
