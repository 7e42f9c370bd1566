//! What the families of rewrites share.

use spirale_judge::Verdict;
use spirale_judge::outcome::Outcome;
use spirale_problems::Problem;

use crate::search::candidate::{Candidate, Slip};
use crate::syntax::{Names, Node, Patch, Syntax, Tree, patched};

pub struct Rewriter<'t> {
    pub tree: &'t Tree,
    pub syntax: &'static Syntax,
    pub names: &'t Names<'t>,
    pub problem: &'t Problem,
    pub outcome: &'t Outcome,
    /// What the compiler or the runtime said, and of which line. Empty and 0 if nothing.
    pub error: &'t str,
    pub error_line: usize,
    pub candidates: Vec<Candidate>,
}

impl<'t> Rewriter<'t> {
    pub fn new(
        tree: &'t Tree,
        names: &'t Names<'t>,
        problem: &'t Problem,
        outcome: &'t Outcome,
    ) -> Self {
        let complaint = outcome.complaint.as_ref();
        let error = complaint.map_or("", |complaint| &complaint.message.en);
        let error_line = outcome.error_line().unwrap_or(0);
        let (syntax, candidates) = (tree.syntax, Vec::new());
        Self { tree, syntax, names, problem, outcome, error, error_line, candidates }
    }

    pub fn says(&self, signs: &[&str]) -> bool {
        signs.iter().any(|sign| self.error.contains(sign))
    }

    pub fn does_not_compile(&self) -> bool {
        self.outcome.verdict == Verdict::DoesNotCompile
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node<'t>> + Clone + use<'t> {
        self.tree.nodes()
    }

    pub fn on_error_line(&self) -> impl Iterator<Item = Node<'t>> + Clone + use<'t> {
        let line = self.error_line;
        self.nodes().filter(move |node| node.line() == line)
    }

    /// The first patch is where the fault is. `None` if they overlap, or change nothing new.
    pub fn add(
        &mut self,
        slip: &Slip,
        subject: &str,
        patches: Vec<Patch>,
    ) -> Option<&mut Candidate> {
        let line_of = |patch: &Patch| self.tree.line_at(patch.span.start);
        let mut lines = Vec::from_iter(patches.iter().map(line_of));
        lines.dedup();
        let code = patched(&self.tree.code, patches).filter(|code| *code != self.tree.code)?;
        if self.candidates.iter().any(|known| known.code == code) {
            return None;
        }
        let (nudge, cost) = (slip.about(subject), slip.cost);
        self.candidates.push(Candidate { code, lines, nudge, cost, grows_array: false });
        self.candidates.last_mut()
    }
}

pub fn swap(node: Node, text: impl Into<String>) -> Patch {
    Patch::new(node.span(), text)
}

pub fn prefix(node: Node, text: impl Into<String>) -> Patch {
    Patch::insertion(node.span().start, text)
}

pub fn suffix(node: Node, text: impl Into<String>) -> Patch {
    Patch::insertion(node.span().end, text)
}

/// A new line above a statement.
pub fn line_above(statement: Node, text: &str) -> Patch {
    prefix(statement, format!("{text}\n{}", statement.indentation()))
}

/// The statement, and its line if it has that to itself.
pub fn cut(statement: Node) -> Patch {
    let span = statement.span();
    let after = &statement.tree.code[span.end..];
    let is_alone = statement.lead() == statement.indentation();
    match (is_alone, statement.text().ends_with('\n'), after.starts_with('\n')) {
        (true, true, _) => Patch::new(span.start - statement.lead().len()..span.end, ""),
        (true, _, true) => Patch::new(span.start - statement.lead().len()..span.end + 1, ""),
        _ => Patch::new(span, ""),
    }
}
