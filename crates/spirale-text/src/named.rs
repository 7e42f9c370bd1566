//! Values that users pick by name, in an option or in a problem's file.

use spirale::{Corner, Direction, Turn};

use crate::error::Result;
use crate::{quoted, refusals};

pub trait Named: Copy + PartialEq + 'static {
    const NAMES: &'static [(&'static str, Self)];

    fn from_name(name: &str) -> Option<Self> {
        let is_it = |(known, _): &&(&str, Self)| known.eq_ignore_ascii_case(name);
        Self::NAMES.iter().find(is_it).map(|&(_, value)| value)
    }

    fn name(self) -> &'static str {
        Self::NAMES.iter().find(|(_, value)| *value == self).map_or("", |(name, _)| name)
    }

    fn names() -> impl Iterator<Item = &'static str> + Clone {
        Self::NAMES.iter().map(|(name, _)| *name)
    }
}

impl Named for Direction {
    const NAMES: &'static [(&'static str, Self)] =
        &[("right", Self::Right), ("down", Self::Down), ("left", Self::Left), ("up", Self::Up)];
}

impl Named for Corner {
    const NAMES: &'static [(&'static str, Self)] = &[
        ("top-left", Self::TopLeft),
        ("top-right", Self::TopRight),
        ("bottom-right", Self::BottomRight),
        ("bottom-left", Self::BottomLeft),
    ];
}

impl Named for Turn {
    const NAMES: &'static [(&'static str, Self)] =
        &[("cw", Self::Clockwise), ("ccw", Self::Anticlockwise)];
}

refusals! {
    enum NameError {
        Unknown { setting: &'static str, word: String, known: String } =>
            cause("{setting} cannot be {word}", "{setting}에 쓸 수 없는 값입니다: {word}"),
            fix("it can be {known}", "가능한 값: {known}");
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
    Err(NameError::Unknown { setting, word: quoted(word), known }.into())
}
