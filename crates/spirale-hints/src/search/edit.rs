//! A change to a source, in terms of its nodes.

use super::candidate::{Candidate, Slip, with_headers};
use crate::syntax::{Node, Patch, Tree, patched};

const USUAL_INDENT: &str = "    ";

/// Statements are given at the left margin.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Replace(String),
    Remove,
    Before(String),
    After(String),
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Part {
    pub node: usize,
    pub action: Action,
}

#[derive(Clone)]
pub struct Edit {
    /// The first is where the fault is.
    pub parts: Vec<Part>,
    pub slip: &'static Slip,
    pub cost: u32,
    /// The code that the nudge quotes.
    pub subject: String,
    /// The line to name, if it is not that of the first part.
    pub named_line: Option<usize>,
    /// Parts with the same effect, for the lab, where no switch can stand for these.
    pub stand_in: Option<Vec<Part>>,
    /// It is tried by itself if it cannot be woven.
    pub is_worth_a_build: bool,
    pub grows_array: bool,
}

pub fn replace(node: Node, text: impl Into<String>) -> Part {
    Part { node: node.id, action: Action::Replace(node.unindent(&text.into())) }
}

/// Like [`replace`], for a text that is already at the left margin.
pub fn rewrite(statement: Node, text: String) -> Part {
    Part { node: statement.id, action: Action::Replace(text) }
}

pub fn remove(statement: Node) -> Part {
    Part { node: statement.id, action: Action::Remove }
}

pub fn before(statement: Node, text: impl Into<String>) -> Part {
    Part { node: statement.id, action: Action::Before(text.into()) }
}

pub fn after(statement: Node, text: impl Into<String>) -> Part {
    Part { node: statement.id, action: Action::After(text.into()) }
}

impl Edit {
    pub fn new(slip: &'static Slip, subject: &str, parts: Vec<Part>) -> Self {
        Self {
            parts,
            slip,
            cost: slip.cost,
            subject: subject.into(),
            named_line: None,
            stand_in: None,
            is_worth_a_build: false,
            grows_array: false,
        }
    }

    pub fn dearer(&mut self, by: u32) -> &mut Self {
        self.cost += by;
        self
    }

    pub fn lines(&self, tree: &Tree) -> Vec<usize> {
        let mut lines = Vec::from_iter(self.named_line);
        for part in &self.parts {
            let line = part.line(tree);
            lines.extend((!lines.contains(&line)).then_some(line));
        }
        lines
    }

    /// Whether one replaces code that the other changes.
    pub fn clashes_with(&self, other: &Self, tree: &Tree) -> bool {
        let covers = |outer: &Part, inner: &Part| {
            let replaces = matches!(outer.action, Action::Replace(_) | Action::Remove);
            replaces && tree.node(outer.node).contains(tree.node(inner.node))
        };
        self.parts.iter().any(|a| other.parts.iter().any(|b| covers(a, b) || covers(b, a)))
    }

    /// `None` if its parts overlap.
    pub fn applied(&self, tree: &Tree) -> Option<Candidate> {
        let code =
            patched(&tree.code, self.parts.iter().flat_map(|part| part.patches(tree)).collect())?;
        let (lines, nudge) = (self.lines(tree), self.slip.about(&self.subject));
        Some(Candidate {
            code: with_headers(code),
            lines,
            nudge,
            cost: self.cost,
            grows_array: self.grows_array,
        })
    }
}

/// The source after the first edit, after the first two, and so on. All are of the same tree.
pub fn one_after_another(edits: &[Edit], tree: &Tree) -> Option<Vec<Candidate>> {
    let step = |nth: usize| {
        let parts = edits[..=nth].iter().flat_map(|edit| edit.parts.clone()).collect();
        let code = Edit { parts, ..edits[nth].clone() }.applied(tree)?.code;
        Some(Candidate { code, ..edits[nth].applied(tree)? })
    };
    (0..edits.len()).map(step).collect()
}

impl Part {
    /// The first that changes, or the one next to an insertion.
    fn line(&self, tree: &Tree) -> usize {
        let node = tree.node(self.node);
        match &self.action {
            Action::After(_) => node.last_line(),
            Action::Replace(text) => {
                let old = node.unindented();
                let same = old.lines().zip(text.lines()).take_while(|(old, new)| old == new);
                (node.line() + same.count()).min(node.last_line())
            }
            Action::Before(_) | Action::Remove => node.line(),
        }
    }

    fn patches(&self, tree: &Tree) -> Vec<Patch> {
        let (node, is_python) = (tree.node(self.node), tree.syntax.is_python());
        let (span, indentation) = (node.span(), node.indentation());
        let indented =
            |text: &str| in_own_style(tree, text).replace('\n', &format!("\n{indentation}"));
        let starts_line = node.lead() == indentation;
        let line_end = tree.code[span.end..].find('\n').map_or(tree.code.len(), |at| span.end + at);
        let rest = tree.code[span.end..line_end].trim();
        let is_alone = starts_line && (rest.is_empty() || rest.starts_with(['#', '/']));
        let is_listed = node.parent().is_some_and(Node::holds_statements);
        let joint = if is_python { "; " } else { " " };
        let together = |first: &str, second: &str| match is_listed {
            true => format!("{first}{joint}{second}"),
            false => format!("{{ {first} {second} }}"),
        };
        vec![match &self.action {
            Action::Replace(text) => Patch::new(span, indented(text)),
            Action::Remove if !is_listed => Patch::new(span, "{}"),
            Action::Remove if is_python && (!is_alone || is_only_one(node)) => {
                Patch::new(span, "pass")
            }
            // With the line break before it, so that something can still be put after its block.
            Action::Remove if is_alone => Patch::new(
                (span.start - indentation.len()).saturating_sub(1)
                    ..line_end + usize::from(span.start == 0 && line_end < tree.code.len()),
                "",
            ),
            Action::Remove => Patch::new(span, ""),
            Action::Before(text) if starts_line && is_listed => {
                let line = format!("{indentation}{}\n", indented(text));
                Patch::insertion(span.start - indentation.len(), line)
            }
            Action::After(text)
                if is_listed && (is_alone || (is_python && is_on_own_lines(node))) =>
            {
                Patch::insertion(line_end, format!("\n{indentation}{}", indented(text)))
            }
            Action::Before(text) => Patch::new(span, together(&indented(text), node.text())),
            Action::After(text) => Patch::new(span, together(node.text(), &indented(text))),
        }]
    }
}

fn is_only_one(statement: Node) -> bool {
    statement.parent().is_some_and(|block| block.statements().len() == 1)
}

/// It is the last of `a; b`, and that does not follow a colon.
fn is_on_own_lines(statement: Node) -> bool {
    let Some(block) = statement.parent() else { return false };
    let is_last = block
        .statements()
        .iter()
        .all(|one| one.id <= statement.id || one.line() > statement.line());
    is_last && block.lead() == block.indentation()
}

/// Python refuses spaces among tabs.
fn in_own_style(tree: &Tree, text: &str) -> String {
    let uses_tabs = tree.code.contains("\n\t") && !tree.code.contains("\n ");
    if uses_tabs { text.replace(USUAL_INDENT, "\t") } else { text.into() }
}
