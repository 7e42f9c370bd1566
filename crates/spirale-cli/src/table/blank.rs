//! The blank lines inside a list of one column, which may be layout or may be empty values.

use super::values::Values;

#[derive(Default)]
pub struct BlankLines {
    /// Where the latest row began.
    last_line: u64,
    pub gaps: Vec<Gap>,
}

pub struct Gap {
    /// The place of the value that follows it.
    pub before: usize,
    pub first_line: u64,
    pub lines: u64,
}

impl BlankLines {
    /// The last of `values` is a row that begins on `line`.
    pub fn see_row(&mut self, line: u64, values: &Values) {
        let last_line = std::mem::replace(&mut self.last_line, line);
        if values.len() < 2 || line <= last_line + 1 {
            return;
        }
        let before = values.len() - 1;
        let breaks_in_value = memchr::memchr_iter(b'\n', values.get(before - 1)).count() as u64;
        let first_line = last_line + breaks_in_value + 1;
        if line > first_line {
            self.gaps.push(Gap { before, first_line, lines: line - first_line });
        }
    }
}
