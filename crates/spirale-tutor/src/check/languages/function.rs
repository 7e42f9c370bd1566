//! The function that a problem calls.

use crate::problem::Problem;
use crate::problem::input::{Extent, Field};

pub struct Function<'a> {
    pub name: &'a str,
    pub arguments: Vec<Argument>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Argument {
    Integer,
    /// An integer that can pass 32 bits.
    Wide,
    List,
    LinkedList,
    Matrix,
}

impl<'a> Function<'a> {
    pub fn of(problem: &'a Problem) -> Option<Self> {
        let extent = problem.input.collection.as_ref().map(|collection| &collection.extent);
        let argument = |field| match (field, extent) {
            (Field::Collection, Some(Extent::List { is_linked: true, .. })) => Argument::LinkedList,
            (Field::Collection, Some(Extent::List { .. })) => Argument::List,
            (Field::Collection, _) => Argument::Matrix,
            _ if problem.is_wide(field) => Argument::Wide,
            _ => Argument::Integer,
        };
        let name = problem.input.function_name()?;
        Some(Self { name, arguments: problem.input.fields().map(argument).collect() })
    }

    /// The names of the harness's readers, one for each argument.
    pub fn readers(&self) -> impl Iterator<Item = &'static str> {
        self.arguments.iter().map(|argument| match argument {
            Argument::Integer => "integer",
            Argument::Wide => "wide",
            Argument::List => "list",
            Argument::LinkedList => "linked",
            Argument::Matrix => "matrix",
        })
    }
}
