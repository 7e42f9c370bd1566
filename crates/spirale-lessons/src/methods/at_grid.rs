//! From a grid's cell to its number.

use spirale_views::spiral::Numbered;

use super::kit::{Method, Steps, at_lesson, is_rectangle};
use crate::code::{Placeholders, SIDES, plus, sides};
use crate::steps::Topic;

pub const METHOD: Method = Method {
    placeholders,
    ..Method::new(include_str!("at_grid.toml"), Steps::OfTopic { teaches, lesson: at_lesson })
};

fn teaches(topic: Topic, numbered: Numbered) -> bool {
    matches!(topic, Topic::At(_)) && is_rectangle(numbered)
}

fn placeholders(numbered: Numbered) -> Placeholders {
    let (sides, base, start) =
        (sides(numbered), i128::from(numbered.base), numbered.numbering.start());
    let mut all = Placeholders::of_sides(&sides);
    all.code("to_first", format!("{}, {}", plus("row", -base), plus("col", -base)));
    let to_last = format!("{} - row, {} - col", plus("rows", base - 1), plus("cols", base - 1));
    all.code("to_last", to_last);
    all.code("top", plus("k", base));
    let (anchor, sign) = match numbered.is_inward() {
        true => (plus("rows * cols - height * width", start), '+'),
        false => (plus("height * width", start - 1), '-'),
    };
    all.code("anchor", anchor);
    for side in sides {
        let (part, (row, col)) = (side.part, side.edges());
        let (test, moving, from) = match side.is_level() {
            true => (format!("row == {row}"), "col", col),
            false => (format!("col == {col}"), "row", row),
        };
        let (to, from) =
            if side.step.0 + side.step.1 > 0 { (moving, from) } else { (from, moving) };
        let (is_last, found) = (part == SIDES[3], format!("number {sign} ({to} - {from})"));
        if !is_last {
            all.code(format!("{part}_test"), test);
        }
        all.code(format!("{part}_number"), found);
        if !is_last {
            all.code(format!("{part}_pass"), format!("number {sign}= {} - 1", side.length()));
        }
    }
    all
}
