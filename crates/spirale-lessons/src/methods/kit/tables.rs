//! For methods that work on the input's table. Their pictures show its values.

use std::collections::HashMap;
use std::rc::Rc;

use spirale::Cell;
use spirale_problems::computed::rings_of;
use spirale_text::lang::Phrase;
use spirale_text::phrase;

use super::example::Example;
use crate::steps::{Highlight, Labels};

pub const MOST_RINGS: usize = 2;

pub fn showing(values: &HashMap<Cell, i128>) -> Highlight {
    let values = values.clone();
    let labels: Labels = Rc::new(move |cell| values.get(&cell).map(i128::to_string));
    Highlight { labels: Some(labels), ..Highlight::default() }
}

pub fn table(example: Example) -> HashMap<Cell, i128> {
    rings_of(example.part.numbered.spiral, &example.query.values).flatten().collect()
}

pub fn inner_rings() -> Phrase {
    phrase!("The rings inside follow the same rule.", "안쪽 테두리도 같은 규칙을 따릅니다.")
}
