//! Checks of the settings in a request.

use crate::error::Result;
use crate::named::Named;
use crate::{quoted, refusals};

refusals! {
    enum SettingError {
        Unknown { setting: &'static str, word: String, known: String } =>
            cause("{setting} cannot be {word}", "{setting}에 쓸 수 없는 값입니다: {word}"),
            fix("it can be {known}", "가능한 값: {known}");
        Conflict { one: &'static str, other: &'static str } =>
            cause("{one} does not go with {other}", "함께 쓸 수 없는 옵션입니다: {one}, {other}"),
            fix("give one of the two", "둘 중 하나만 주세요");
    }
}

/// The value that a user gave to `setting` by its name, if they gave one.
pub fn pick<T: Named>(setting: &'static str, word: Option<&str>) -> Result<Option<T>> {
    pick_among(setting, word, T::NAMES.iter().copied())
}

pub fn pick_among<T>(
    setting: &'static str,
    word: Option<&str>,
    choices: impl Iterator<Item = (&'static str, T)> + Clone,
) -> Result<Option<T>> {
    let Some(word) = word else { return Ok(None) };
    if let Some((_, value)) = choices.clone().find(|(name, _)| name.eq_ignore_ascii_case(word)) {
        return Ok(Some(value));
    }
    let known = Vec::from_iter(choices.map(|(name, _)| name)).join(", ");
    Err(SettingError::Unknown { setting, word: quoted(word), known }.into())
}

/// Each is a setting, and whether it is given.
pub fn refuse_both(
    (one, has_one): (&'static str, bool),
    (other, has_other): (&'static str, bool),
) -> Result {
    if has_one && has_other { Err(SettingError::Conflict { one, other }.into()) } else { Ok(()) }
}
