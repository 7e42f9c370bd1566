//! What is said of one wrong output.

use spirale::Cell;
use spirale_problems::Focus;
use spirale_text::lang::Phrase;

pub struct Finding {
    pub message: Phrase,
    pub marks: Marks,
    /// It gives a pattern, and not only the first difference.
    pub is_telling: bool,
    pub focus: Focus,
}

/// Cells, as the problem counts them.
#[derive(Clone, Default)]
pub struct Marks {
    /// Where the first wrong step should have gone.
    pub belongs: Option<Cell>,
    /// Where it went.
    pub found: Option<Cell>,
    pub wrong: Vec<Cell>,
}

impl Finding {
    pub fn plain(message: Phrase) -> Self {
        Self { message, marks: Marks::default(), is_telling: false, focus: Focus::default() }
    }

    pub fn telling(message: Phrase) -> Self {
        Self { is_telling: true, ..Self::plain(message) }
    }
}

/// The sentences that there are, as one text.
pub fn told<const N: usize>(sentences: [Option<Phrase>; N]) -> Phrase {
    Phrase::joined(&Vec::from_iter(sentences.into_iter().flatten()), " ")
}
