//! How each judge judges.

#[derive(Debug, PartialEq)]
pub struct Judge {
    /// The first is the one in ids and files. The others are what people and URLs call it.
    pub names: &'static [&'static str],
    pub forgives_trailing_space: bool,
    /// The class that a Java program must have.
    pub java_class: &'static str,
    /// Whether the judge puts the usual imports and `ListNode` before a function.
    pub supplies_imports: bool,
    pub is_closed: bool,
}

/// For a problem that is on no judge.
pub const OWN: Judge = Judge {
    names: &["none"],
    forgives_trailing_space: true,
    java_class: "Main",
    supplies_imports: false,
    is_closed: false,
};

pub const JUDGES: &[Judge] = &[
    Judge { names: &["boj", "백준", "baekjoon", "acmicpc", "noj.am"], is_closed: true, ..OWN },
    Judge { names: &["jungol", "정올"], ..OWN },
    Judge { names: &["swea", "swexpert"], java_class: "Solution", ..OWN },
    Judge { names: &["cf", "codeforces", "코드포스"], ..OWN },
    Judge { names: &["uva", "onlinejudge"], forgives_trailing_space: false, ..OWN },
    Judge { names: &["programmers", "프로그래머스"], ..OWN },
    Judge { names: &["leetcode", "리트코드", "lc"], supplies_imports: true, ..OWN },
    OWN,
];
