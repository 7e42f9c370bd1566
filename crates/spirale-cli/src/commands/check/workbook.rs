//! Grades as an Excel workbook.

use std::io;

use rust_xlsxwriter::{Format, FormatAlign, Workbook, XlsxError};
use spirale_reports::{COLUMNS, Grade};
use spirale_text::error::Result;
use spirale_text::lang::Lang;

const COUNTS: [&str; 2] = ["passed", "cases"];
/// In characters.
const WIDTHS: [u8; COLUMNS.len()] = [32, 18, 9, 9, 18, 20, 60, 60];

pub fn workbook(grades: &[Grade], lang: Lang) -> Result<Vec<u8>> {
    Ok(build(grades, lang).map_err(io::Error::other)?)
}

fn build(grades: &[Grade], lang: Lang) -> std::result::Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    let number = Format::new().set_align(FormatAlign::Top);
    // With the format `@`, a name such as 3-1 or =A1 is still text after its cell is edited.
    let text = number.clone().set_num_format("@").set_text_wrap();
    for ((col, name), width) in (0..).zip(COLUMNS).zip(WIDTHS) {
        sheet.set_column_width(col, width)?;
        sheet.write_string_with_format(0, col, name.get(lang), &Format::new().set_bold())?;
    }
    for (row, grade) in (1..).zip(grades) {
        let mut cells = grade.row(lang);
        cells[0].clone_from(&grade.name);
        for ((col, name), cell) in (0..).zip(COLUMNS).zip(cells) {
            match cell.parse::<u32>().ok().filter(|_| COUNTS.contains(&name.get(Lang::En))) {
                Some(count) => sheet.write_number_with_format(row, col, count, &number)?,
                None if cell.is_empty() => continue,
                None => sheet.write_string_with_format(row, col, cell, &text)?,
            };
        }
    }
    sheet.set_freeze_panes(1, 1)?;
    sheet.autofilter(0, 0, grades.len() as u32, COLUMNS.len() as u16 - 1)?;
    workbook.save_to_buffer()
}
