//! Whole numbers, in arguments and in lines.

use std::ops::RangeInclusive;

use spirale::Number;

use super::decode::lenient_text;
use crate::error::{Error, Result};
use crate::lang::{Phrase, Text, Worded};
use crate::{quoted, refusals};

/// As many as the largest number has.
const MOST_SEPARATORS: usize = 12;

refusals! {
    enum NumberError {
        Thousands { word: String, plain: String } =>
            cause("{word} has a thousands separator, and a comma here separates numbers",
                  "{word}에 천 단위 쉼표가 있습니다. 여기서 쉼표는 수를 구분하는 기호입니다"),
            fix("write {plain}", "{plain}처럼 쉼표 없이 적으세요");
        NotWhole { word: String } =>
            cause("{word} is not a whole number", "{word}[은] 정수가 아닙니다"),
            fix("write it in digits, such as 12 or -3", "12, -3처럼 숫자로 적으세요");
        Huge { word: String, most: u128 } =>
            cause("{word} is too large", "{word}[은] 너무 큽니다"),
            fix("no spiral has a number past {most}",
                "어떤 소용돌이에도 {most}보다 큰 수는 없습니다");
        TooLarge { what: Phrase, number: Number, min: i128, max: i128 } =>
            cause("{what} {number} is too large", "{what} 값 {number}[은] 너무 큽니다"),
            fix("it must be from {min} to {max}", "{min} 이상 {max} 이하여야 합니다");
        TooSmall { what: Phrase, number: Number, min: i128, max: i128 } =>
            cause("{what} {number} is too small", "{what} 값 {number}[은] 너무 작습니다"),
            fix("it must be from {min} to {max}", "{min} 이상 {max} 이하여야 합니다");
        Extra { line: String, extra: Number, names: Text } =>
            cause("{line} has an extra number, {extra}", "{line}에 수가 더 있습니다: {extra}"),
            fix("give one {names} a line", "한 줄에 {names}[을] 하나씩 적으세요");
        Missing { line: String, names: Text } =>
            cause("{line} is missing a number", "{line}에 수가 모자랍니다"),
            fix("give one {names} a line", "한 줄에 {names}[을] 하나씩 적으세요");
    }
}

/// A minus sign, or a digit, as word processors and Korean keyboards write it.
pub fn to_ascii(c: char) -> char {
    match c {
        '\u{2212}' | '\u{2010}'..='\u{2013}' | '\u{fe63}' | '\u{ff0d}' => '-',
        '０'..='９' => char::from(b'0' + (c as u32 - '０' as u32) as u8),
        _ => c,
    }
}

/// Brackets let a cell be pasted as `(3, 4)`. `echo "1 2"` keeps its quotes on Windows.
pub(super) fn separates_words(c: char) -> bool {
    c.is_whitespace() || "()[]\";\u{feff}\u{200b}\u{1a}".contains(c)
}

/// The pieces of a line that should each be one number.
pub fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c| separates_words(c) || c == ',' || c == '，').filter(|word| !word.is_empty())
}

/// Whether it looks like one number with thousands separators, as `1,207` does.
pub(super) fn is_grouped(word: &str) -> bool {
    let mut groups = word.trim_start_matches(|c| to_ascii(c) == '-').split(',');
    let fits = |group: &str, lens: RangeInclusive<usize>| {
        lens.contains(&group.len()) && group.bytes().all(|b| b.is_ascii_digit())
    };
    (1..=MOST_SEPARATORS).contains(&word.matches(',').count())
        && groups.next().is_some_and(|group| fits(group, 1..=3))
        && groups.all(|group| fits(group, 3..=3))
}

/// For a line with more numbers than are due: names the first that looks like `1,000`.
pub fn thousands_error(line: &str) -> Option<Error> {
    let word = line.split(separates_words).find(|word| is_grouped(word))?;
    Some(NumberError::Thousands { word: quoted(word), plain: word.replace(',', "") }.into())
}

pub fn parse_number(word: &str) -> Result<Number> {
    let ascii: String = word.trim().chars().map(to_ascii).collect();
    let digits = ascii.strip_prefix(['-', '+']).unwrap_or(&ascii);
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        let not_whole = || NumberError::NotWhole { word: quoted(word) }.into();
        return Err(thousands_error(word).unwrap_or_else(not_whole));
    }
    let number = if ascii.starts_with('-') {
        ascii.parse::<i128>().map(Number::from)
    } else {
        digits.parse::<u128>().map(Number::from)
    };
    number.map_err(|_| NumberError::Huge { word: quoted(word), most: u128::MAX }.into())
}

#[inline]
pub fn signed(number: Number) -> Option<i128> {
    let size = i128::try_from(number.magnitude()).ok()?;
    Some(if number.is_negative() { -size } else { size })
}

#[inline(always)]
fn narrow(what: impl Worded, number: Number, range: RangeInclusive<i128>) -> Result<i128> {
    match signed(number) {
        Some(value) if range.contains(&value) => Ok(value),
        _ => Err(out_of_range(what, number, range)),
    }
}

#[cold]
fn out_of_range(what: impl Worded, number: Number, range: RangeInclusive<i128>) -> Error {
    let (what, (min, max)) = (Phrase::of(what), range.into_inner());
    if number > Number::from(max) {
        NumberError::TooLarge { what, number, min, max }.into()
    } else {
        NumberError::TooSmall { what, number, min, max }.into()
    }
}

pub fn parse_in(what: impl Worded, word: &str, range: RangeInclusive<i128>) -> Result<i128> {
    narrow(what, parse_number(word)?, range)
}

#[inline(always)]
pub fn narrow_coordinate(number: Number) -> Result<i64> {
    let plane = (-i64::MAX).into()..=i64::MAX.into();
    narrow(Text("coordinate", "좌표"), number, plane).map(|value| value as i64)
}

pub fn narrow_side(number: Number) -> Result<u64> {
    narrow(Text("size", "크기"), number, 1..=i64::MAX.into()).map(|side| side as u64)
}

pub fn parse_coordinate(word: &str) -> Result<i64> {
    narrow_coordinate(parse_number(word)?)
}

/// A count of cells or rings, from 0.
pub fn parse_distance(option: &str, word: &str) -> Result<u64> {
    parse_in(option, word, 0..=i64::MAX.into()).map(|distance| distance as u64)
}

/// The common case, in one pass: `N` short numbers with one space, tab or comma between.
#[inline(always)]
pub fn clean_numbers<const N: usize>(mut line: &[u8]) -> Option<[i64; N]> {
    let mut numbers = [0; N];
    for (nth, number) in numbers.iter_mut().enumerate() {
        if nth > 0 {
            let [b' ' | b'\t' | b',', rest @ ..] = line else { return None };
            line = rest;
        }
        let negative = line.first() == Some(&b'-');
        line = &line[usize::from(negative)..];
        let digits =
            line.iter().take(18).map_while(|byte| byte.is_ascii_digit().then(|| byte - b'0'));
        let (size, len) =
            digits.fold((0, 0), |(size, len), digit| (size * 10 + i64::from(digit), len + 1));
        *number = (len > 0).then_some(if negative { -size } else { size })?;
        line = &line[len..];
    }
    line.is_empty().then_some(numbers)
}

/// Exactly `N` numbers, or `None` for a blank line. `names` says what they are.
pub fn numbers_on_line<const N: usize>(line: &[u8], names: Text) -> Result<Option<[Number; N]>> {
    let line = &*lenient_text(line);
    let numbers = words(line).take(N + 1).map(parse_number).collect::<Result<Vec<_>>>()?;
    match (<[Number; N]>::try_from(&numbers[..]), numbers.get(N)) {
        (Ok(numbers), _) => Ok(Some(numbers)),
        _ if numbers.is_empty() => Ok(None),
        (_, Some(&extra)) => Err(thousands_error(line)
            .unwrap_or_else(|| NumberError::Extra { line: quoted(line), extra, names }.into())),
        _ => Err(NumberError::Missing { line: quoted(line), names }.into()),
    }
}
