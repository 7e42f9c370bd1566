//! Ways to misread a problem. `check` asks for the answer with each, and sees which was printed.

use spirale::{Corner, Direction, Turn, Winding};
use spirale_views::spiral::Choice;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mistake {
    /// A position's two numbers are printed in the other order.
    SwappedOutput,
    /// A cell's, or else the size's, two numbers are read in the other order.
    SwappedInput,
    /// Positions are printed from 0, where they count from 1.
    PositionsFromZero,
    /// Numbers start at 0 for 1, or at 1 for 0.
    OtherStart,
    OtherWinding,
    /// The corner or the first step is some clockwise quarter turns on.
    Reoriented {
        quarters: u8,
        other_turn: bool,
    },
    /// Numbers are padded to this width.
    PaddedTo(usize),
}

impl Mistake {
    /// `choice` must have its defaults filled in.
    pub(crate) fn misread(self, choice: Choice) -> Choice {
        match self {
            Self::OtherStart => {
                let other = |start| if let 0 | 1 = start { 1 - start } else { start };
                Choice { start: choice.start.map(other), ..choice }
            }
            Self::OtherWinding => Choice { winding: choice.winding.map(other_winding), ..choice },
            Self::Reoriented { quarters, other_turn } => {
                let turn = choice.turn.map(|turn| if other_turn { turn.opposite() } else { turn });
                (0..quarters).fold(Choice { turn, ..choice }, |choice, _| quarter_on(choice))
            }
            _ => choice,
        }
    }
}

fn other_winding(winding: Winding) -> Winding {
    match winding {
        Winding::Inward => Winding::Outward,
        Winding::Outward => Winding::Inward,
    }
}

fn quarter_on(choice: Choice) -> Choice {
    let next_corner = |corner| match corner {
        Corner::TopLeft => Corner::TopRight,
        Corner::TopRight => Corner::BottomRight,
        Corner::BottomRight => Corner::BottomLeft,
        Corner::BottomLeft => Corner::TopLeft,
    };
    let next_first = |first: Direction| first.turned(Turn::Clockwise);
    Choice { corner: choice.corner.map(next_corner), first: choice.first.map(next_first), ..choice }
}
