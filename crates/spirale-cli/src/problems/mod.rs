//! The judge problems. A new problem is one file beside this one, named in the list.

mod answer;
mod boj_10157;
mod boj_1022;
mod boj_15722;
mod boj_1913;
mod boj_1952;
mod boj_1959;
mod cases;
mod cf_279a;
mod describe;
mod judge;
mod jungol_1337;
mod jungol_1707;
mod leetcode_2326;
mod leetcode_54;
mod leetcode_59;
mod leetcode_885;
mod naming;
mod problem;
mod programmers_181832;
mod programmers_68645;
mod reader;
mod swea_1954;
mod uva_10920;

pub use answer::{Answer, Conventions, Twist};
pub use cases::{Case, Cases, Family};
pub use describe::describe;
pub use judge::Judge;
pub use naming::named;
pub use problem::{Argument, Form, Limit, Problem};
pub use reader::{Reader, note_breaches};

/// In an order to learn them in.
pub const PROBLEMS: &[&Problem] = &[
    &jungol_1707::PROBLEM,
    &programmers_181832::PROBLEM,
    &leetcode_59::PROBLEM,
    &swea_1954::PROBLEM,
    &boj_1952::PROBLEM,
    &leetcode_54::PROBLEM,
    &leetcode_2326::PROBLEM,
    &boj_10157::PROBLEM,
    &jungol_1337::PROBLEM,
    &programmers_68645::PROBLEM,
    &boj_15722::PROBLEM,
    &boj_1913::PROBLEM,
    &cf_279a::PROBLEM,
    &leetcode_885::PROBLEM,
    &boj_1022::PROBLEM,
    &uva_10920::PROBLEM,
    &boj_1959::PROBLEM,
];
