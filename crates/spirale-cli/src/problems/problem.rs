//! The parts that every problem has.

use std::io::{Read, Write};

use spirale_tutor::lang::Text;

use super::{Answer, Case, Cases, Conventions, Judge, Reader, Twist};
use crate::error::Result;

pub struct Problem {
    pub id: &'static str,
    pub judge: Judge,
    /// The judge's own title.
    pub title: &'static str,
    pub summary: Text,
    pub task: Text,
    pub hint: Text,
    /// The arguments of the `explain` command that teaches it.
    pub lesson: &'static str,
    pub limits: &'static [Limit],
    /// Seconds and megabytes, where the judge's own are known.
    pub resources: Option<(u32, u32)>,
    pub form: Form,
    /// Parses an input into its numbers.
    pub read: fn(&mut Reader) -> Result<Case>,
    /// The inverse of `read`.
    pub input: fn(&[i128]) -> String,
    pub answer: fn(&[i128], &mut Answer) -> Result,
    /// How many cells the answer prints.
    pub cells: fn(&[i128]) -> i128,
    /// The cells that lie around a case, where they can be too many to store.
    pub plane: Option<fn(&[i128]) -> i128>,
    /// Its first example is the one that `problems` shows.
    pub cases: fn(&mut Cases),
    /// After shrinking has changed some numbers, brings the others back in line with them.
    pub repair: fn(&mut Case),
}

#[derive(Clone, Copy)]
pub enum Form {
    Program,
    /// A program whose leading spaces count.
    AlignedProgram,
    /// A program that answers several queries of `query_len` numbers each.
    Batch {
        query_len: usize,
    },
    Function {
        name: &'static str,
        arguments: &'static [(&'static str, Argument)],
    },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Argument {
    Integer,
    Matrix,
    LinkedList,
}

/// The judge's range for one value.
#[derive(Clone, Copy)]
pub struct Limit {
    pub name: &'static str,
    pub min: i128,
    pub max: i128,
    pub confirmed: bool,
}

impl Limit {
    pub const fn new(name: &'static str, min: i128, max: i128) -> Self {
        Self { name, min, max, confirmed: true }
    }

    pub const fn unconfirmed(self) -> Self {
        Self { confirmed: false, ..self }
    }

    pub fn all(self) -> std::ops::RangeInclusive<i128> {
        self.min..=self.max
    }
}

impl Problem {
    /// An input's numbers, and the judge's limits that it breaks.
    pub fn parse(&self, source: impl Read, waits_for_end: bool) -> Result<(Case, Vec<String>)> {
        let mut reader = Reader::new(source, self)?;
        let case = (self.read)(&mut reader)?;
        Ok((case, reader.finish(waits_for_end)?))
    }

    /// Whether the judge could give this input.
    pub fn admits(&self, case: &[i128]) -> bool {
        self.parse((self.input)(case).as_bytes(), true)
            .is_ok_and(|(parsed, breaches)| parsed == case && breaches.is_empty())
    }

    pub fn solve(&self, case: &[i128], twist: Twist, out: &mut dyn Write) -> Result {
        (self.answer)(case, &mut Answer { out, twist, asked: Default::default() })
    }

    /// What the right answer asks of its spiral.
    pub fn conventions(&self) -> Result<Conventions> {
        let mut answer = Answer {
            out: &mut std::io::sink(),
            twist: Twist::default(),
            asked: Default::default(),
        };
        (self.answer)(&self.example(), &mut answer).map(|()| answer.asked.get())
    }

    pub fn output(&self, case: &[i128], twist: Twist) -> Result<Vec<u8>> {
        let mut output = Vec::new();
        self.solve(case, twist, &mut output).map(|()| output)
    }

    /// Orders inputs from small to large.
    pub fn weight(&self, case: &[i128]) -> impl Ord + use<> {
        let sizes = || case.iter().map(|value| value.abs());
        let negatives = case.iter().filter(|&&value| value < 0).count();
        ((self.cells)(case), case.len(), sizes().max(), sizes().sum::<i128>(), negatives)
    }

    pub fn is_function(&self) -> bool {
        matches!(self.form, Form::Function { .. })
    }

    /// Seconds and megabytes: the judge's, or ours where those are not known.
    pub fn seconds_and_megabytes(&self) -> (u32, u32) {
        self.resources.unwrap_or((2, 256))
    }
}

pub fn joined(values: &[i128], separator: &str) -> String {
    values.iter().map(i128::to_string).collect::<Vec<_>>().join(separator)
}

pub fn on_one_line(case: &[i128]) -> String {
    joined(case, " ") + "\n"
}

pub fn one_a_line(case: &[i128]) -> String {
    joined(case, "\n") + "\n"
}

pub fn square(case: &[i128]) -> i128 {
    case[0] * case[0]
}

pub fn triangle(case: &[i128]) -> i128 {
    (square(case) + case[0]) / 2
}

pub fn area(case: &[i128]) -> i128 {
    case[0] * case[1]
}
