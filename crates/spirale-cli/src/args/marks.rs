//! `--mark`, and the lists of numbers that it shares with `--route`.

use std::fs::File;
use std::io;
use std::path::Path;

use clap::Args;
use serde::Deserialize;
use spirale::{Number, Rect};
use spirale_text::error::{Action, Error, Result};
use spirale_text::input::read_list;
use spirale_text::quoted_path;
use spirale_views::marks::Mark;
use spirale_views::spiral::Numbered;

use crate::locale::either;

#[derive(Args, Default, Deserialize)]
#[serde(default)]
pub struct MarkOption {
    #[arg(long, value_name = "WHAT", allow_hyphen_values = true)]
    #[arg(help = either(
        "Make numbers stand out: primes, squares, triangular, multiples:N, numbers such as \
         41,43,47, @FILE, or a polynomial such as n^2+n+41; repeatable",
        "강조할 수: primes(소수), squares(제곱수), triangular(삼각수), multiples:N(배수), 41,43,47 \
         같은 목록, @FILE, n^2+n+41 같은 다항식. 여러 번 쓸 수 있음",
    ))]
    mark: Vec<String>,
}

impl MarkOption {
    pub fn get(&self, numbered: &Numbered, window: Rect) -> Result<Vec<Mark>> {
        let mark = |word: &String| match word.strip_prefix('@').map(Path::new) {
            Some(path) => {
                let name = path.file_name().map(|name| name.to_string_lossy().into_owned());
                Ok(Mark::set(numbers_in(path)?, name.filter(|name| name != "-")))
            }
            None => Mark::parse(word),
        };
        let marks: Vec<Mark> = self.mark.iter().map(mark).collect::<Result<_>>()?;
        Mark::check_all(&marks, numbered, window)?;
        Ok(marks)
    }

    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.mark.iter().filter_map(|word| word.strip_prefix('@')).map(Path::new)
    }
}

/// `-` is standard input.
pub fn numbers_in(path: &Path) -> Result<Vec<Number>> {
    if path == Path::new("-") {
        return read_list(io::stdin());
    }
    let file =
        File::open(path).map_err(|error| Error::io(Action::Read, quoted_path(path), error))?;
    read_list(file).map_err(|error| error.about(quoted_path(path)))
}
