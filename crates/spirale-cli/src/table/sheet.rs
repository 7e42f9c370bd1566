//! A short table of words, with named columns.

use spirale_text::aligned;
use spirale_text::error::Result;

use super::write::TableWriter;
use crate::output::{Destination, Format};

/// CSV and TSV get `names` as a header, and JSON as keys.
pub fn write_sheet(
    out: Destination,
    format: Format,
    names: &[&str],
    rows: Vec<Vec<String>>,
) -> Result {
    match format {
        Format::Text | Format::Plain => out.finish_with(aligned(&rows)),
        Format::Json => {
            let object =
                |row: Vec<String>| names.iter().copied().zip(row).collect::<serde_json::Value>();
            out.finish_with(format!(
                "{:#}\n",
                rows.into_iter().map(object).collect::<serde_json::Value>()
            ))
        }
        Format::Csv | Format::Tsv => {
            let rows = [vec![names.iter().map(|&name| name.into()).collect()], rows].concat();
            let cells = names.len() * rows.len();
            let mut writer = TableWriter::new(out, format, false, cells as u128);
            writer.table(rows.len() as u64, names.len() as u64, |row, col| {
                Some(rows[row as usize][col as usize].as_bytes())
            })?;
            writer.finish()
        }
    }
}
