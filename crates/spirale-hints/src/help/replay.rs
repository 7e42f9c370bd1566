//! The learner's path beside the right one, step by step, as far as the first wrong step.

use spirale::Cell;

use crate::diagnose::{Board, Stop, Walk, spelled};
use crate::observe::{Filling, Write};

/// A larger board could not be read on a screen.
const LONGEST_SIDE: u64 = 30;

pub struct Replay {
    /// Every cell of the right path, as the problem counts them.
    pub cells: Vec<Cell>,
    pub steps: Vec<Frame>,
}

pub struct Frame {
    /// `None` where the program has stopped.
    pub yours: Option<Move>,
    /// `None` where the right path has ended.
    pub right: Option<Move>,
    /// The line that made the write, and its variables.
    pub line: Option<usize>,
    pub values: Option<String>,
}

#[derive(Clone, PartialEq)]
pub struct Move {
    /// `None` for a value that is in no cell.
    pub cell: Option<Cell>,
    pub text: String,
}

impl Frame {
    fn new(yours: Option<Move>, right: Option<Move>, write: Option<&Write>) -> Self {
        let (line, values) =
            (write.map(|write| write.line), write.and_then(|write| write.values.clone()));
        Self { yours, right, line, values }
    }

    pub fn is_right(&self) -> bool {
        self.yours == self.right
    }
}

impl Replay {
    fn new(cells: Vec<Cell>, mut steps: Vec<Frame>) -> Option<Self> {
        let span = |line: fn(&Cell) -> i64| {
            Some(cells.iter().map(line).max()?.abs_diff(cells.iter().map(line).min()?))
        };
        steps.truncate(steps.iter().position(|step| !step.is_right())? + 1);
        (span(|cell| cell.row)?.max(span(|cell| cell.col)?) < LONGEST_SIDE)
            .then_some(Self { cells, steps })
    }

    /// In the order of the writes, or without a trace, of the path.
    pub fn of_grid(board: &Board, filling: Option<&Filling>) -> Option<Self> {
        let due = |nth: usize| {
            let square = &board.squares[nth];
            Move { cell: Some(board.shown(square)), text: spelled(&square.right) }
        };
        let cells = Vec::from_iter(board.squares.iter().map(|square| board.shown(square)));
        let Some(filling) = filling else {
            let right_steps = board.right_steps();
            let step = |nth: usize| {
                let square = &board.squares[nth];
                let holder = board.squares.iter().find(|one| one.printed == square.right);
                let yours = match holder.filter(|_| board.ranks().is_some() && board.is_whole_path)
                {
                    _ if nth < right_steps => due(nth),
                    Some(holder) => Move { cell: Some(board.shown(holder)), ..due(nth) },
                    None => Move { text: spelled(&square.printed), ..due(nth) },
                };
                Frame::new(Some(yours), Some(due(nth)), None)
            };
            return Self::new(
                cells,
                (0..board.squares.len()).take(right_steps + 1).map(step).collect(),
            );
        };
        let (mut steps, mut is_done) = (Vec::new(), vec![false; board.squares.len()]);
        let (mut is_in_order, mut next) = (true, 0);
        for (nth, write) in filling.writes.iter().enumerate() {
            let place = board.squares.iter().position(|square| Some(square.cell) == write.cell);
            let yours = Move {
                cell: write.cell.map(|cell| board.numbered.shown(cell)),
                text: spelled(&write.value),
            };
            if Some(nth) == filling.first_wrong {
                let right = if is_in_order {
                    Some(next).filter(|&next| next < is_done.len())
                } else {
                    place
                };
                steps.push(Frame::new(Some(yours), right.map(due), Some(write)));
                return Self::new(cells, steps);
            }
            // A write that a later one puts right is no step of the path.
            if let Some(place) = place.filter(|&place| due(place) == yours) {
                (is_in_order, is_done[place]) = (is_in_order && place <= next, true);
                next = next.max(place + 1);
                steps.push(Frame::new(Some(yours.clone()), Some(yours), Some(write)));
            }
        }
        steps.push(Frame::new(None, is_done.iter().position(|done| !done).map(due), None));
        Self::new(cells, steps)
    }

    pub fn of_walk(walk: &Walk, filling: Option<&Filling>) -> Option<Self> {
        let is_of_positions = walk.right.first()?.text.starts_with('(');
        let moved = |stops: &[Stop], nth: usize| {
            let stop = stops.get(nth)?;
            let text = if is_of_positions {
                walk.numbered.numbering.number(nth as u128).to_string()
            } else {
                stop.text.clone()
            };
            let cell = if nth < walk.right_steps() { walk.right[nth].cell } else { stop.cell };
            Some(Move { cell: cell.map(|cell| walk.numbered.shown(cell)), text })
        };
        let step = |nth: usize| {
            let write = filling.and_then(|filling| filling.writes.get(nth));
            Frame::new(moved(&walk.printed, nth), moved(&walk.right, nth), write)
        };
        let cells = walk.right.iter().filter_map(|stop| Some(walk.numbered.shown(stop.cell?)));
        Self::new(cells.collect(), (0..=walk.right_steps()).map(step).collect())
    }
}
