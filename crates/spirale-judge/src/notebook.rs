//! A Jupyter notebook as a Python source: its code cells, one after another. If it has cells
//! under `%%spirale`, the last of those is the whole program.

use serde::Deserialize;
use spirale_problems::Language;
use spirale_text::error::Result;
use spirale_text::refusals;

use crate::source::Source;

/// Under any other cell magic, the cell is in another language.
const PYTHON_MAGICS: [&str; 9] =
    ["time", "timeit", "capture", "prun", "python", "python3", "writefile", "file", OWN_MAGIC];
const OWN_MAGIC: &str = "spirale";

refusals! {
    enum NotebookError {
        Unreadable { line: usize } =>
            cause("it is not a whole notebook: line {line} cannot be read",
                  "노트북 파일이 온전하지 않습니다. {line}번째 줄을 읽을 수 없습니다"),
            fix("save it again from Jupyter or Colab", "Jupyter나 Colab에서 다시 저장하세요");
        NoCode =>
            cause("the notebook has no code", "노트북에 코드가 없습니다"),
            fix("put the program in a code cell", "프로그램을 코드 셀에 넣으세요");
    }
}

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<NotebookCell>,
}

#[derive(Deserialize)]
struct NotebookCell {
    cell_type: String,
    source: Lines,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Lines {
    Joined(String),
    Apart(Vec<String>),
}

impl Source {
    pub fn of_notebook(bytes: &[u8]) -> Result<Self> {
        let notebook: Notebook = serde_json::from_str(&Self::new(Language::Python, "", bytes).code)
            .map_err(|error| NotebookError::Unreadable { line: error.line() })?;
        let cells = notebook.cells.into_iter().filter(|cell| cell.cell_type == "code");
        let cells = Vec::from_iter(cells.map(|cell| match cell.source {
            Lines::Joined(text) => text,
            Lines::Apart(lines) => lines.concat(),
        }));
        let code = match cells.iter().rfind(|cell| magic_of(cell) == Some(OWN_MAGIC)) {
            Some(judged) => as_python(judged),
            None => cells.iter().map(|cell| as_python(cell)).collect(),
        };
        if code.trim().is_empty() {
            return Err(NotebookError::NoCode.into());
        }
        Ok(Self::new(Language::Python, "py", code.as_bytes()))
    }

    /// What stands under `%%spirale`. Its lines keep the numbers that the notebook shows.
    pub fn of_cell(code: &str) -> Self {
        Self::new(Language::Python, "py", as_python(&format!("%%{OWN_MAGIC}\n{code}")).as_bytes())
    }
}

fn magic_of(cell: &str) -> Option<&str> {
    cell.trim_start().strip_prefix("%%")?.split_whitespace().next()
}

fn as_python(cell: &str) -> String {
    if magic_of(cell).is_some_and(|name| !PYTHON_MAGICS.contains(&name)) {
        return String::new();
    }
    cell.lines().map(|line| without_magic(line) + "\n").collect()
}

/// `%time f()` still calls `f`. Other magics, and `!pip …`, are no part of the program.
fn without_magic(line: &str) -> String {
    let statement = line.trim_start();
    let indent = &line[..line.len() - statement.len()];
    let command = statement.trim_start_matches(['%', '!']);
    if command.len() == statement.len() || !command.starts_with(char::is_alphabetic) {
        return line.into();
    }
    match (statement.strip_prefix("%time "), indent) {
        (Some(timed), _) => format!("{indent}{}", timed.trim_start()),
        (None, "") => format!("# {statement}"),
        (None, _) => format!("{indent}pass  # {statement}"),
    }
}
