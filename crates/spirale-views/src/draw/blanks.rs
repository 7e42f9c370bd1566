//! The cells of a worksheet that are left to fill in.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use spirale::{Number, Rect, Spiral};
use spirale_text::error::Result;
use spirale_text::input::parse_number;
use spirale_text::{quoted, refusals};

use crate::spiral::Numbered;

const SEED: u64 = 1913;

refusals! {
    enum BlankError {
        Unknown { word: String } =>
            cause("⟦blank⟧ cannot take {word}", "⟦blank⟧에 쓸 수 없는 값입니다: {word}"),
            fix("give all, numbers such as 3,7,10-15, or a share from 0% to 100%",
                "all, 3,7,10-15 같은 수의 목록, 0%부터 100%까지의 비율 중 하나를 주세요");
        NotShown { number: Number } =>
            cause("⟦blank⟧ names {number}, which is not in the picture",
                  "⟦blank⟧에 적은 {number}[은] 그림에 없는 수입니다"),
            fix("name numbers that it shows", "그림에 나오는 수를 적으세요");
    }
}

pub enum Blanks {
    Percent(f64),
    Numbers(Vec<RangeInclusive<Number>>),
}

impl Blanks {
    pub fn parse(text: &str) -> Result<Self> {
        let unknown = |word: &str| BlankError::Unknown { word: quoted(word) }.into();
        if text.eq_ignore_ascii_case("all") {
            return Ok(Self::Percent(100.0));
        }
        if let Some(digits) = text.strip_suffix('%') {
            let share = digits.trim().parse().ok().filter(|share| (0.0..=100.0).contains(share));
            return share.map(Self::Percent).ok_or_else(|| unknown(text));
        }
        let words = text.split([',', ' ']).filter(|word| !word.is_empty());
        let ranges = words.map(|word| range(word).ok_or_else(|| unknown(word)));
        let ranges: Vec<_> = ranges.collect::<Result<_>>()?;
        if ranges.is_empty() { Err(unknown(text)) } else { Ok(Self::Numbers(ranges)) }
    }

    /// The window is one whose numbers can all be drawn, so its cells can be listed.
    pub(super) fn indices(&self, numbered: &Numbered, window: Rect) -> Result<HashSet<u128>> {
        let mut indices =
            Vec::from_iter(numbered.spiral.within(window).indexed().map(|(index, _)| index));
        let number = |index: &u128| numbered.numbering.number(*index);
        match self {
            Self::Percent(share) => {
                // One fixed order, so a larger share only adds to the blanks of a smaller.
                let mut random = fastrand::Rng::with_seed(SEED);
                indices.sort_by_cached_key(|_| random.u64(..));
                indices.truncate((indices.len() as f64 * share / 100.0).round() as usize);
            }
            Self::Numbers(ranges) => {
                indices.retain(|index| ranges.iter().any(|range| range.contains(&number(index))));
                let is_shown = |range: &&RangeInclusive<Number>| {
                    indices.iter().any(|index| range.contains(&number(index)))
                };
                if let Some(range) = ranges.iter().find(|range| !is_shown(range)) {
                    return Err(BlankError::NotShown { number: *range.start() }.into());
                }
            }
        }
        Ok(indices.into_iter().collect())
    }
}

/// `7`, `10-15` or `-3..4`.
fn range(word: &str) -> Option<RangeInclusive<Number>> {
    let dash = word.match_indices('-').map(|(at, _)| at).find(|&at| at > 0);
    let ends = word.split_once("..").or(dash.map(|at| (&word[..at], &word[at + 1..])));
    let (first, last) = ends.unwrap_or((word, word));
    Some(parse_number(first).ok()?..=parse_number(last).ok()?).filter(|range| !range.is_empty())
}
