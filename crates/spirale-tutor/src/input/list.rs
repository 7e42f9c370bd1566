//! Any count of whole numbers, as a mark or a route has them.

use std::io::Read;

use spirale::Number;

use super::decode::lenient_text;
use super::lines::Lines;
use super::numbers::{parse_number, thousands_error, words};
use crate::error::Result;
use crate::refusals;

const MOST_NUMBERS: usize = 1_000_000;

refusals! {
    enum ListError {
        Empty =>
            cause("the list has no numbers", "목록에 수가 하나도 없습니다"),
            fix("give whole numbers, with spaces, commas or new lines between them",
                "정수를 공백, 쉼표, 줄바꿈으로 구분해서 적으세요");
        TooLong =>
            cause("the list has more than 1,000,000 numbers", "목록의 수가 100만 개를 넘습니다"),
            fix("keep the ones that are in the window", "그릴 범위 안에 있는 수만 남기세요");
    }
}

/// Whether `text` is meant as a list: it starts with a number.
pub fn is_list(text: &str) -> bool {
    words(text).next().is_some_and(|first| parse_number(first).is_ok())
}

pub fn parse_list(text: &str) -> Result<Vec<Number>> {
    let mut numbers = Vec::new();
    add_line(&mut numbers, text)?;
    unless_empty(numbers)
}

pub fn read_list(source: impl Read) -> Result<Vec<Number>> {
    let (mut lines, mut numbers) = (Lines::new(source)?, Vec::new());
    while let Some((line, bytes)) = lines.next(|| Ok(()))? {
        add_line(&mut numbers, &lenient_text(bytes)).map_err(|error| error.on_line(line))?;
    }
    unless_empty(numbers)
}

fn add_line(numbers: &mut Vec<Number>, line: &str) -> Result {
    for word in words(line) {
        // `1,200` can be two numbers, but `1,000` cannot.
        if word.len() == 3
            && word.starts_with('0')
            && let Some(error) = thousands_error(line)
        {
            return Err(error);
        }
        if numbers.len() == MOST_NUMBERS {
            return Err(ListError::TooLong.into());
        }
        numbers.push(parse_number(word)?);
    }
    Ok(())
}

fn unless_empty(numbers: Vec<Number>) -> Result<Vec<Number>> {
    if numbers.is_empty() { Err(ListError::Empty.into()) } else { Ok(numbers) }
}
