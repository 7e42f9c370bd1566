//! The function that a problem calls.

use spirale_problems::Problem;
use spirale_problems::input::{Extent, Field};

pub struct Function {
    pub name: String,
    pub arguments: Vec<Argument>,
    /// How many levels of lists its result has: 0, 1 or 2.
    pub depth: usize,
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

impl Function {
    pub fn new(name: String, problem: &Problem) -> Self {
        let extent = problem.input.collection.as_ref().map(|collection| &collection.extent);
        let argument = |field| match (field, extent) {
            (Field::Collection, Some(Extent::List { is_linked: true, .. })) => Argument::LinkedList,
            (Field::Collection, Some(Extent::List { .. })) => Argument::List,
            (Field::Collection, _) => Argument::Matrix,
            _ if problem.is_wide(field) => Argument::Wide,
            _ => Argument::Integer,
        };
        let arguments = problem.input.fields().map(argument).collect();
        Self { name, arguments, depth: problem.result_depth() }
    }

    pub fn takes_linked_list(&self) -> bool {
        self.arguments.contains(&Argument::LinkedList)
    }

    /// A call of the harness's reader for each argument, such as `integer(), matrix()`.
    pub fn reads(&self) -> String {
        Vec::from_iter(self.readers().map(|reader| format!("{reader}()"))).join(", ")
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
