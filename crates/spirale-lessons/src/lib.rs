//! Lessons: `explain` carries a method out in steps, and `teach` adds its rule and its code.

pub mod explain;
pub mod teach;
