//! A printed grid, laid over the right one.

use std::collections::HashMap;

use spirale::{Cell, Spiral};
use spirale_problems::content::{Content, Value};
use spirale_problems::{Body, Part};
use spirale_views::spiral::Numbered;

#[derive(Clone)]
pub struct Board {
    pub numbered: Numbered,
    /// In the order of the path.
    pub squares: Vec<Square>,
    /// The squares are the path from its start, with none left out.
    pub is_whole_path: bool,
}

#[derive(Clone)]
pub struct Square {
    pub cell: Cell,
    pub right: Value,
    pub printed: Value,
}

impl Square {
    pub fn is_right(&self) -> bool {
        self.right == self.printed
    }
}

impl Board {
    /// `None` unless the part is a grid, and what was printed has its rows and columns.
    pub fn new(part: &Part, printed: &Content) -> Option<Self> {
        let (right, spiral) = (part.content(), part.numbered.spiral);
        let lengths = |content: &Content| Vec::from_iter(content.rows().iter().map(Vec::len));
        if !matches!(part.body, Body::Grid { .. }) || lengths(&right) != lengths(printed) {
            return None;
        }
        let values = right.values().cloned().zip(printed.values().cloned());
        let mut squares: Vec<Square> = (part.places().into_iter().flatten().zip(values))
            .map(|(cell, (right, printed))| Square { cell, right, printed })
            .collect();
        squares.sort_by_cached_key(|square| spiral.index_of(square.cell));
        let is_whole_path = spiral.index_of(squares.last()?.cell)? + 1 == squares.len() as u128;
        Some(Self { numbered: part.numbered, squares, is_whole_path })
    }

    pub fn shown(&self, square: &Square) -> Cell {
        self.numbered.shown(square.cell)
    }

    pub fn wrong_cells(&self) -> Vec<Cell> {
        let wrong = self.squares.iter().filter(|square| !square.is_right());
        wrong.map(|square| self.shown(square)).collect()
    }

    /// The place of each value on the path, if no value is due twice.
    pub fn ranks(&self) -> Option<HashMap<&Value, usize>> {
        let ranks: HashMap<_, _> = self.squares.iter().map(|one| &one.right).zip(0..).collect();
        (ranks.len() == self.squares.len()).then_some(ranks)
    }

    /// For a program that fills from the last number down.
    pub fn reversed(&self) -> Self {
        Self { squares: self.squares.iter().rev().cloned().collect(), ..self.clone() }
    }

    /// How many steps from the start are right. A number that a later one covers counts, if the
    /// path is seen to be right after it.
    pub fn right_steps(&self) -> usize {
        let ranks = self.ranks().unwrap_or_default();
        let mut is_printed = vec![false; self.squares.len()];
        for square in self.squares.iter().filter(|square| !square.printed.is_blank()) {
            ranks.get(&square.printed).inspect(|&&rank| is_printed[rank] = true);
        }
        let is_covered = |nth: usize| {
            !is_printed[nth] && ranks.get(&self.squares[nth].printed).is_some_and(|&by| by > nth)
        };
        let fits = |&nth: &usize| self.squares[nth].is_right() || is_covered(nth);
        let fitting = (0..self.squares.len()).take_while(fits);
        fitting.filter(|&nth| self.squares[nth].is_right()).last().map_or(0, |last| last + 1)
    }

    /// From whichever end the program seems to have filled it.
    pub fn as_filled(&self) -> Self {
        let (forward, reversed) = (self.right_steps(), self.reversed());
        let counts_down = self.numbered.is_grid()
            && !self.numbered.is_inward()
            && self.ranks().is_some()
            && reversed.right_steps() > forward.max(1);
        if counts_down { reversed } else { self.clone() }
    }
}
