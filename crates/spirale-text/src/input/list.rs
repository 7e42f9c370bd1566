//! Any count of whole numbers, as a mark or a route has them.

use std::io::Read;

use spirale::Number;

use super::decode::lenient_text;
use super::lines::Lines;
use super::numbers::{is_grouped, parse_number, separates_words, thousands_error, words};
use crate::error::{Error, Result};
use crate::{quoted, refusals};

const MOST_NUMBERS: usize = 1_000_000;

refusals! {
    enum ListError {
        Empty =>
            cause("the list has no numbers", "목록에 수가 하나도 없습니다"),
            fix("give whole numbers, with spaces, commas or new lines between them",
                "정수를 공백, 쉼표, 줄바꿈으로 구분해서 적으세요");
        Ambiguous { word: String, plain: String, spaced: String } =>
            cause("{word} is ambiguous: it can be one number or several",
                  "{word}[이] 수 하나인지 여러 개인지 알 수 없습니다"),
            fix("write {plain} for one, or {spaced} for several",
                "하나라면 {plain}처럼, 여러 개라면 {spaced}처럼 적으세요");
        TooLong =>
            cause("the list has more than 1,000,000 numbers", "목록의 수가 100만 개를 넘습니다"),
            fix("keep the ones that are in the window", "그릴 범위 안에 있는 수만 남기세요");
    }
}

/// Whether `text` is meant as a list: it starts with a number.
pub fn is_list(text: &str) -> bool {
    words(text).next().is_some_and(|first| parse_number(first).is_ok())
}

/// An option's value. Written with no space in it, as `41,143` is, its commas part its numbers.
pub fn parse_list(text: &str) -> Result<Vec<Number>> {
    let mut list =
        List { commas_part_numbers: !text.contains(char::is_whitespace), ..List::default() };
    list.add_line(text, None)?;
    list.finish()
}

/// As a person types numbers in a field.
pub fn parse_typed_list(text: &str) -> Result<Vec<Number>> {
    let mut list = List::default();
    list.add_line(text, None)?;
    list.finish()
}

pub fn read_list(source: impl Read) -> Result<Vec<Number>> {
    let (mut lines, mut list) = (Lines::new(source)?, List::default());
    while let Some((line, bytes)) = lines.next(|| Ok(()))? {
        list.add_line(&lenient_text(bytes), Some(line)).map_err(|error| error.on_line(line))?;
    }
    list.finish()
}

#[derive(Default)]
struct List {
    numbers: Vec<Number>,
    /// The list has shown it, with something like `41,43` that is no one number.
    commas_part_numbers: bool,
    /// About the first word that may be one number or several, such as `1,207`.
    doubt: Option<Error>,
}

impl List {
    fn add_line(&mut self, text: &str, line: Option<u64>) -> Result {
        for (nth, stretch) in text.split('"').enumerate() {
            // A spreadsheet quotes a cell that has a comma in it.
            let is_cell = nth % 2 == 1 && is_grouped(stretch);
            if is_cell {
                self.push(&stretch.replace(',', ""))?;
                continue;
            }
            for word in stretch.split(separates_words).map(|word| word.trim_matches(',')) {
                self.weigh_commas(word, line)?;
                words(word).try_for_each(|number| self.push(number))?;
            }
        }
        Ok(())
    }

    fn weigh_commas(&mut self, word: &str, line: Option<u64>) -> Result {
        // `1,200` can be two numbers, but `1,000` cannot.
        if word.contains(",0")
            && let Some(error) = thousands_error(word)
        {
            return Err(error);
        }
        if !is_grouped(word) {
            self.commas_part_numbers |= word.contains(',');
        } else if self.doubt.is_none() {
            let (plain, spaced) = (word.replace(',', ""), word.replace(',', ", "));
            let doubt = Error::from(ListError::Ambiguous { word: quoted(word), plain, spaced });
            self.doubt = Some(line.into_iter().fold(doubt, Error::on_line));
        }
        Ok(())
    }

    fn push(&mut self, word: &str) -> Result {
        if self.numbers.len() == MOST_NUMBERS {
            return Err(ListError::TooLong.into());
        }
        self.numbers.push(parse_number(word)?);
        Ok(())
    }

    fn finish(self) -> Result<Vec<Number>> {
        match self.doubt {
            Some(doubt) if !self.commas_part_numbers => Err(doubt),
            _ if self.numbers.is_empty() => Err(ListError::Empty.into()),
            _ => Ok(self.numbers),
        }
    }
}
