//! What the families of edits share.

use spirale_problems::{Language, Problem};

use crate::search::candidate::Slip;
use crate::search::edit::{Edit, Part, replace};
use crate::syntax::{Holds, Names, Node, Syntax, Tree};

pub struct Suggestions<'t> {
    pub tree: &'t Tree,
    pub syntax: &'static Syntax,
    pub names: &'t Names<'t>,
    pub problem: &'t Problem,
    pub edits: Vec<Edit>,
}

impl<'t> Suggestions<'t> {
    pub fn new(tree: &'t Tree, names: &'t Names<'t>, problem: &'t Problem) -> Self {
        Self { tree, syntax: tree.syntax, names, problem, edits: Vec::new() }
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node<'t>> + Clone + use<'t> {
        self.tree.nodes()
    }

    pub fn statements(&self) -> impl Iterator<Item = Node<'t>> + Clone + use<'t> {
        self.nodes().filter(|node| node.is_statement())
    }

    pub fn add(&mut self, slip: &'static Slip, subject: &str, parts: Vec<Part>) -> &mut Edit {
        self.edits.push(Edit::new(slip, subject, parts));
        let last = self.edits.len() - 1;
        &mut self.edits[last]
    }

    /// The nudge quotes the expression that `node` is in, so that it does not give the mend away.
    pub fn change(
        &mut self,
        slip: &'static Slip,
        node: Node,
        text: impl Into<String>,
    ) -> &mut Edit {
        self.add(slip, context(node).text(), vec![replace(node, text)])
    }

    /// The integer variables that could be written at `node`.
    pub fn integers(&self, node: Node) -> Vec<&'t str> {
        // Java will not narrow a long of its own accord.
        let takes_long = self.syntax.language != Language::Java || {
            let is_wide = |name| self.names.get(name).is_some_and(|one| one.is_wide());
            let is_index = node.ancestors().any(|outer| outer.subscript().is_some());
            !is_index && context(node).family().any(is_wide)
        };
        let seen = self.names.seen_from(node, Holds::Integer).into_iter();
        seen.filter(|one| takes_long || !one.is_wide()).map(|one| one.name).collect()
    }

    /// Whether `abs`, `min` or `max` can be called on a number, with what the source includes.
    pub fn can_call(&self, function: &str, on: Node) -> bool {
        let has = |signs: &[&str]| signs.iter().any(|sign| self.tree.code.contains(sign));
        let is_int = on.family().all(|node| {
            node.call().is_none() && self.names.get(node).is_none_or(|one| one.type_name == "int")
        });
        match self.syntax.language {
            Language::Python | Language::JavaScript | Language::Java => true,
            Language::C => {
                has(&[&format!("{function}(")]) || (function == "abs" && has(&["stdlib.h"]))
            }
            _ => {
                let has_std = has(&["namespace std"]) && has(&["iostream", "stdc++"]);
                is_int && (has_std || self.problem.judge.supplies_imports)
            }
        }
    }

    /// The arrays with two indices that can be seen from `node`.
    pub fn grids(&self, node: Node) -> Vec<&'t str> {
        let is_stored_in = |name: &&str| {
            let stores = self.nodes().filter_map(Node::target).map(Node::indexed);
            stores.into_iter().any(|(root, indices)| root.text() == *name && indices.len() == 2)
        };
        self.names
            .seen_from(node, Holds::Array(2))
            .iter()
            .map(|one| one.name)
            .filter(is_stored_in)
            .collect()
    }

    /// A number that is worked out, and not one that is stored to.
    pub fn is_value(&self, node: Node) -> bool {
        let is_statement = node.parent_is(&["expression_statement"])
            || (["update", "increment"].contains(&node.role()) && node.target().is_some());
        let is_part = node.parent().is_some_and(|parent| parent.integer().is_some())
            || node.role() == "function";
        self.names.is_number(node)
            && !node.is_written()
            && !is_statement
            && !is_part
            && !node.is_parenthesised()
    }
}

/// The largest expression round a node that is still one sum, one comparison or one cell.
pub fn context(node: Node) -> Node {
    let is_near = |outer: &Node| {
        outer.arithmetic().is_some()
            || outer.is_comparing()
            || outer.subscript().is_some()
            || outer.negated().is_some()
            || outer.target().is_some()
            || outer.is_list()
            || outer.member().is_some()
            || outer.call().is_some()
            || outer.is(&[
                "argument_list",
                "arguments",
                "subscript_argument_list",
                "slice",
                "keyword_argument",
            ])
            || outer.is(&["init_declarator", "variable_declarator"])
            || (outer.is_parenthesised() && outer.role() != "condition")
    };
    let fits = |outer: &Node| {
        outer.text().len() <= 40 || !node.is(&[node.kind()]) && node.parent() == Some(*outer)
    };
    let outer = node.ancestors().take_while(is_near).take_while(fits).last();
    outer.or(node.parent().filter(|_| !node.is(&[node.kind()]))).unwrap_or(node)
}

/// It is an index, a bound, an argument or a whole value, and no part of a larger sum.
pub fn is_whole(node: Node) -> bool {
    let outer = node.ancestors().find(|outer| !outer.is_parenthesised());
    outer.is_none_or(|outer| outer.arithmetic().is_none() && outer.negated().is_none())
}

/// The opposite of a test, as a person would write it.
pub fn opposite(test: Node) -> String {
    let syntax = test.syntax();
    if let Some(denied) = test.denied() {
        return denied.without_parentheses().text().into();
    }
    if let Some(infix) = test.comparison() {
        let pairs = [("<", ">="), (">", "<="), ("==", "!="), ("===", "!==")];
        let other =
            pairs.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]).find(|(a, _)| *a == infix.sign());
        return test.text_with(&[(infix.operator, other.map_or("", |(_, b)| b))]);
    }
    let is_simple = |term: &Node| term.comparison().is_some();
    match test.logic().filter(|_| test.terms().iter().all(is_simple)) {
        Some(infix) => {
            let joint = if infix.sign() == syntax.and { syntax.or } else { syntax.and };
            Vec::from_iter(test.terms().into_iter().map(opposite)).join(&format!(" {joint} "))
        }
        None => format!("{}({})", syntax.not, test.text()),
    }
}
