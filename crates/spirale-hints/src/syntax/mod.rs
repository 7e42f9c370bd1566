//! A learner's source as a tree, in terms that are the same in all five languages.

mod dialect;
mod dressing;
mod expressions;
mod holdings;
mod macros;
mod names;
mod patch;
mod statements;
mod tree;

pub use dialect::Dialect;
pub use dressing::Dressing;
pub use expressions::Infix;
pub use holdings::Holds;
pub use names::{Names, Variable};
pub use patch::{Patch, patched};
pub use tree::{Node, Tree};
