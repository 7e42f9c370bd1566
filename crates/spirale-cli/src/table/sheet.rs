//! A short table of words, with named columns.

use spirale_tutor::error::Result;
use spirale_tutor::text::aligned;

use super::write::TableWriter;
use crate::output::{Destination, Format};

/// CSV and TSV get `names` as a header, and JSON as keys.
pub fn write_sheet<const N: usize>(
    out: Destination,
    format: Format,
    names: [&str; N],
    rows: Vec<[String; N]>,
) -> Result {
    match format {
        Format::Text | Format::Plain => out.finish_with(aligned(&rows)),
        Format::Json => {
            let object =
                |row: [String; N]| names.into_iter().zip(row).collect::<serde_json::Value>();
            out.finish_with(format!(
                "{:#}\n",
                rows.into_iter().map(object).collect::<serde_json::Value>()
            ))
        }
        Format::Csv | Format::Tsv => {
            let rows = [vec![names.map(String::from)], rows].concat();
            let mut writer = TableWriter::new(out, format, false, (N * rows.len()) as u128);
            writer.table(rows.len() as u64, N as u64, |row, col| {
                Some(rows[row as usize][col as usize].as_bytes())
            })?;
            writer.finish()
        }
    }
}
