//! One way to get an answer. Its file in `methods/` gives all of this.

use std::iter::successors;

use spirale_text::error::Result;
use spirale_views::spiral::Numbered;

use super::example::Example;
use crate::code::{Blueprint, MethodFile, Placeholders};
use crate::steps::{Lesson, Topic};

pub struct Method {
    /// Its words and its code, as [`MethodFile`] reads them.
    pub file: &'static str,
    /// The method whose function its code calls.
    pub base: Option<&'static Method>,
    pub placeholders: fn(Numbered) -> Placeholders,
    pub steps: Steps,
}

/// Which questions it answers, and how it is carried out on one.
pub enum Steps {
    /// It is the code of `at`, `find` or `grid`, and so of any problem that asks the same.
    OfTopic { teaches: fn(Topic, Numbered) -> bool, lesson: fn(Topic, Numbered) -> Result<Lesson> },
    /// `lesson` gives `None` if the input leads to no cell.
    OfProblem { solves: fn(Example) -> bool, lesson: fn(Example) -> Option<Lesson> },
}

impl Method {
    /// With no base, and the same code in every orientation.
    pub const fn new(file: &'static str, steps: Steps) -> Self {
        Self { file, base: None, placeholders: |_| Placeholders::default(), steps }
    }

    /// `program` is the file of the rest of a program.
    pub fn blueprint(&self, numbered: Numbered, program: Option<&str>) -> Blueprint {
        let method = MethodFile::parse(self.file);
        let piece = |one: &Self| (MethodFile::parse(one.file), (one.placeholders)(numbered));
        let mut pieces = Vec::from_iter(successors(Some(self), |one| one.base).map(piece));
        pieces.reverse();
        if let Some(program) = program {
            let mut placeholders = Placeholders::default();
            placeholders.code("size", if method.takes_one_side { "n" } else { "n, n" });
            pieces.push((MethodFile::parse(program), placeholders));
        }
        Blueprint { method, is_program: program.is_some(), pieces }
    }
}
