//! The problems that are built in. A new one is a file in `problems/`, named in this list.

use super::definition::Problem;
use crate::error::Result;

macro_rules! files {
    ($($id:literal,)+) => {
        &[$(($id, include_str!(concat!("../../problems/", $id, ".toml"))),)+]
    };
}

/// Each id and its file, in an order to learn them in.
const FILES: &[(&str, &str)] = files![
    "jungol-1707",
    "programmers-181832",
    "leetcode-59",
    "swea-1954",
    "boj-1952",
    "leetcode-54",
    "leetcode-2326",
    "boj-10157",
    "jungol-1337",
    "programmers-68645",
    "boj-15722",
    "boj-1913",
    "cf-279a",
    "leetcode-885",
    "boj-1022",
    "uva-10920",
    "boj-1959",
];

pub fn catalogue() -> Result<Vec<Problem>> {
    FILES.iter().map(|(_, toml)| Problem::from_own_file(toml)).collect()
}

/// Parses only that problem's file.
pub fn with_id(id: &str) -> Option<Result<Problem>> {
    FILES.iter().find(|(known, _)| *known == id).map(|(_, toml)| Problem::from_own_file(toml))
}
