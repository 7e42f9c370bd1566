//! Collects rows from any reader, and refuses those that would shift the result.

use spirale::Cell;
use spirale_text::error::Result;
use spirale_text::lang::{Phrase, Text};
use spirale_text::{phrase, quoted};

use super::blank::BlankLines;
use super::errors::{TableError, count_of};
use super::values::Values;
use super::{diamond, formula};
use crate::stderr::note;

#[derive(Clone, Copy, PartialEq)]
pub enum Expected {
    Rectangle,
    /// Row i has i values, and then any number of empty ones.
    Triangle,
    /// The rows have 1, 3, 5, … and back to 1 values, perhaps with empty ones round them.
    Diamond,
    /// Values in reading order, at most `room` of them. The last row may be short.
    List {
        room: Option<u128>,
        /// In a list of one column, a blank line between two values is an empty value.
        keeps_blank_lines: bool,
    },
}

pub struct Table {
    pub values: Values,
    pub rows: usize,
    pub cols: usize,
    arrangement: Arrangement,
}

enum Arrangement {
    Rectangle,
    Triangle,
    /// Where each row's first cell is among the values.
    Diamond(Vec<usize>),
}

impl Table {
    #[inline]
    pub fn get(&self, cell: Cell) -> &[u8] {
        let (row, col) = (cell.row as usize, cell.col as usize);
        self.values.get(match &self.arrangement {
            Arrangement::Rectangle => row * self.cols + col,
            Arrangement::Triangle => row * (row + 1) / 2 + col,
            Arrangement::Diamond(firsts) => firsts[row] + col - diamond::margin(row, self.rows),
        })
    }
}

pub struct Builder {
    pub rows_to_skip: usize,
    pub removes_guards: bool,
    /// `None` in a format whose lines mean nothing.
    pub blank_lines: Option<BlankLines>,
    expected: Expected,
    table: Table,
    first_line: u64,
    in_row: usize,
    /// The line and the length of a list's row that is short, and so must be its last.
    short_row: Option<(u64, usize)>,
    empty_row: Option<u64>,
    empty_row_inside: Option<u64>,
    diamond_rows: Vec<diamond::Row>,
}

impl Builder {
    pub fn new(expected: Expected, header: bool) -> Self {
        let table = Table {
            values: Values::default(),
            rows: 0,
            cols: 0,
            arrangement: match expected {
                Expected::Triangle => Arrangement::Triangle,
                _ => Arrangement::Rectangle,
            },
        };
        Self {
            rows_to_skip: header.into(),
            removes_guards: false,
            blank_lines: None,
            expected,
            table,
            first_line: 0,
            in_row: 0,
            short_row: None,
            empty_row: None,
            empty_row_inside: None,
            diamond_rows: Vec::new(),
        }
    }

    #[inline]
    pub fn value(&mut self, value: &[u8]) -> Result {
        self.in_row += 1;
        match self.expected {
            _ if self.rows_to_skip > 0 => {}
            Expected::Triangle if self.in_row > self.table.rows + 1 => {
                if !value.is_empty() {
                    return Err(TableError::OutsideTriangle { value: shown(value) }.into());
                }
            }
            Expected::List { room: Some(room), .. } if self.table.values.len() as u128 == room => {
                return Err(TableError::TooManyValues { room, value: shown(value) }.into());
            }
            _ => self.table.values.push(if self.removes_guards {
                formula::unguarded(value)
            } else {
                value
            }),
        }
        Ok(())
    }

    /// A row of nothing but delimiters, as spreadsheets write.
    pub fn skip_empty_row(&mut self, line: u64) {
        self.empty_row = self.empty_row.or((self.table.rows > 0).then_some(line));
    }

    pub fn end_row(&mut self, line: u64) -> Result {
        let len = std::mem::take(&mut self.in_row);
        if len == 0 || self.rows_to_skip > 0 {
            self.rows_to_skip -= usize::from(len > 0);
            return Ok(());
        }
        self.empty_row_inside = self.empty_row;
        self.table.rows += 1;
        let Table { rows, cols, .. } = self.table;
        if let (Some(blank_lines), true) = (&mut self.blank_lines, len == 1 && cols <= 1) {
            blank_lines.see_row(line, &self.table.values);
        }
        match self.expected {
            Expected::Triangle if len < rows => {
                return Err(TableError::ShortTriangleRow {
                    line,
                    values: count_of(len),
                    row: rows,
                }
                .into());
            }
            Expected::Triangle => self.table.cols = rows,
            Expected::Diamond => {
                self.diamond_rows.push(diamond::Row { line, len });
                self.table.cols = rows;
            }
            _ if rows == 1 => (self.table.cols, self.first_line) = (len, line),
            Expected::List { .. } if len < cols && self.short_row.is_none() => {
                self.short_row = Some((line, len))
            }
            _ if len != cols || self.short_row.is_some() => {
                return self.ragged(self.short_row.unwrap_or((line, len)));
            }
            _ => {}
        }
        Ok(())
    }

    fn ragged(&self, (line, len): (u64, usize)) -> Result {
        let (first_line, cols) = (self.first_line, self.table.cols);
        let first = shown(self.table.values.get(0));
        let if_title = match self.table.rows {
            2 => phrase!(
                "if line {first_line} ({first}) is a title, delete it or skip it with \
                 --header;\notherwise ",
                "{first_line}번째 줄({first})이 제목이라면 지우거나 --header로 \
                 건너뛰세요.\n아니라면 "
            ),
            _ => Phrase::default(),
        };
        Err(TableError::Ragged { line, values: count_of(len), first_line, cols, if_title }.into())
    }

    fn settle_blank_lines(&mut self) -> Result {
        let gaps = self.blank_lines.take().unwrap_or_default().gaps;
        let (Expected::List { keeps_blank_lines, .. }, 1, Some(first)) =
            (self.expected, self.table.cols, gaps.first())
        else {
            return Ok(());
        };
        if !keeps_blank_lines {
            let line = first.first_line;
            note(phrase!(
                "skipped the blank line {line}; --keep-blank reads such lines as empty values",
                "비어 있는 {line}번째 줄을 건너뛰었습니다. 빈 값으로 읽으려면 --keep-blank를 주세요"
            ));
            return Ok(());
        }
        self.removes_guards = false;
        let (values, mut gaps) = (std::mem::take(&mut self.table.values), gaps.iter().peekable());
        for place in 0..values.len() {
            for _ in 0..gaps.next_if(|gap| gap.before == place).map_or(0, |gap| gap.lines) {
                self.value(b"")?;
            }
            self.value(values.get(place))?;
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<Table> {
        self.settle_blank_lines()?;
        let Table { values, rows, cols, .. } = &self.table;
        if *rows == 0 {
            return Err(TableError::Empty.into());
        }
        if let Some(line) = self.empty_row_inside {
            note(phrase!(
                "skipped the empty row on line {line}; to keep such a row, write its values \
                 as \"\"",
                "{line}번째 줄의 빈 행을 건너뛰었습니다. 빈 행을 남기려면 값을 \"\"로 적으세요"
            ));
        }
        if self.expected == Expected::Rectangle
            && (1..=*rows).all(|row| values.get(row * cols - 1).is_empty())
        {
            note(Text(
                "the last column is empty, and counts as a column",
                "마지막 열이 비어 있지만 열 하나로 셉니다",
            ));
        }
        if self.expected == Expected::Diamond {
            let firsts = diamond::first_cells(&self.diamond_rows, values)?;
            self.table.arrangement = Arrangement::Diamond(firsts);
        }
        Ok(self.table)
    }
}

fn shown(value: &[u8]) -> String {
    quoted(&String::from_utf8_lossy(value))
}
