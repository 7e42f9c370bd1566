//! `--input`: one case, by its name, from a file, or spelled out.

use std::fs::File;
use std::io;
use std::path::Path;

use spirale_problems::Problem;
use spirale_problems::case::Case;
use spirale_text::error::{Action, Error, Result};
use spirale_text::quoted_path;

use crate::stderr::note;

pub fn one_case(problem: &Problem, input: &str) -> Result<Case> {
    let mut cases = problem.cases()?.into_iter().enumerate();
    if let Some((_, test)) = cases.find(|(place, test)| test.name(*place) == input) {
        return Ok(test.case);
    }
    let parsed = match input_file(input) {
        _ if input == "-" => problem.parse(io::stdin(), true),
        Some(path) => {
            let file = File::open(path)
                .map_err(|error| Error::io(Action::Read, quoted_path(path), error))?;
            problem.parse(file, true)
        }
        None => problem.parse(input.replace("\\n", "\n").as_bytes(), true),
    };
    let parsed = parsed.map_err(|error| error.about("⟦input⟧"))?;
    parsed.note().into_iter().for_each(note);
    Ok(parsed.case)
}

pub fn input_file(input: &str) -> Option<&Path> {
    let path = Path::new(input);
    let is_numbers = input.chars().all(|c| c.is_ascii_digit() || "- ".contains(c));
    let has_extension =
        path.extension().is_some_and(|end| end.to_string_lossy().starts_with(char::is_alphabetic));
    (!is_numbers && (path.exists() || has_extension)).then_some(path)
}
