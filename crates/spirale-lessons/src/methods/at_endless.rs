//! From a cell of the endless square spiral to its number.

use spirale::Cell;
use spirale_views::spiral::Numbered;

use super::kit::{Method, Steps, at_lesson, is_endless_square};
use crate::code::{Placeholders, SIDES, Side, centre, plus, sides, signed_ring, with_term};
use crate::steps::Topic;

pub const METHOD: Method = Method {
    placeholders,
    ..Method::new(include_str!("at_endless.toml"), Steps::OfTopic { teaches, lesson: at_lesson })
};

fn teaches(topic: Topic, numbered: Numbered) -> bool {
    matches!(topic, Topic::At(_)) && is_endless_square(numbered)
}

fn placeholders(numbered: Numbered) -> Placeholders {
    let (sides, Cell { row, col }) = (sides(numbered), centre(numbered));
    let mut all = Placeholders::of_sides(&sides);
    all.code("rows_away", plus("row", (-row).into()));
    all.code("cols_away", plus("col", (-col).into()));
    all.add_largest(numbered);
    for side in sides {
        let Side { part, step, corner } = side;
        let (line, at, sign, other, from) = match side.is_level() {
            true => ("row", row, corner.0, "col", col),
            false => ("col", col, corner.1, "row", row),
        };
        if part != SIDES[3] {
            let test = format!("{line} == {}", plus(signed_ring(sign), at.into()));
            all.code(format!("{part}_test"), test);
        }
        let way = step.0 + step.1;
        let steps = plus(&with_term("k", way, other), (-way * from).into());
        all.code(format!("{part}_steps"), steps);
    }
    all
}
