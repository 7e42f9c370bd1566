//! A short table of words, with named columns.

use unicode_width::UnicodeWidthStr;

use super::{Destination, Format};
use crate::error::{Result, printable};
use crate::table::TableWriter;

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

/// Left-aligned by display width, with two spaces between columns.
pub fn aligned(rows: &[impl AsRef<[String]>]) -> String {
    let rows: Vec<Vec<String>> =
        rows.iter().map(|row| row.as_ref().iter().map(|text| printable(text)).collect()).collect();
    let width = |col: usize| {
        rows.iter().filter_map(|row| row.get(col)).map(|text| text.width()).max().unwrap_or(0)
    };
    let line = |row: &Vec<String>| {
        let padded: String = row
            .iter()
            .enumerate()
            .map(|(col, text)| text.clone() + &" ".repeat(width(col) + 2 - text.width()))
            .collect();
        padded.trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}
