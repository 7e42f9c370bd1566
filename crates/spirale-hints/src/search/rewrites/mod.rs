//! Changes that each need a build of their own, so each is made only on a sign that it is needed.

mod declarations;
mod foreign;
mod gather;
mod rewriter;
mod scale;
mod sizeless;
mod spelling;
mod syntax;

pub use gather::rewrites;
