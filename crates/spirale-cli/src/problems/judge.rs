//! How each judge judges.

pub struct Judge {
    /// The first is the one in ids. The others are what people and URLs call it.
    pub names: &'static [&'static str],
    pub forgives_trailing_space: bool,
    /// The class that a Java program must have.
    pub java_class: &'static str,
    /// Whether the judge puts the usual imports and `ListNode` before a function.
    pub supplies_imports: bool,
    pub is_closed: bool,
}

const USUAL: Judge = Judge {
    names: &[],
    forgives_trailing_space: true,
    java_class: "Main",
    supplies_imports: false,
    is_closed: false,
};

impl Judge {
    pub const BOJ: Self =
        Self {
            names: &["boj", "백준", "baekjoon", "acmicpc", "noj.am"], is_closed: true, ..USUAL
        };
    pub const JUNGOL: Self = Self { names: &["jungol", "정올"], ..USUAL };
    pub const SWEA: Self = Self { names: &["swea", "swexpert"], java_class: "Solution", ..USUAL };
    pub const CODEFORCES: Self = Self { names: &["cf", "codeforces", "코드포스"], ..USUAL };
    pub const UVA: Self =
        Self { names: &["uva", "onlinejudge"], forgives_trailing_space: false, ..USUAL };
    pub const PROGRAMMERS: Self = Self { names: &["programmers", "프로그래머스"], ..USUAL };
    pub const LEETCODE: Self =
        Self { names: &["leetcode", "리트코드", "lc"], supplies_imports: true, ..USUAL };
}
