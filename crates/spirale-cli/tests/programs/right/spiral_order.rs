// leetcode-54
use std::collections::{VecDeque};

impl Solution {
    pub fn spiral_order(matrix: Vec<Vec<i32>>) -> Vec<i32> {
        let mut rows: VecDeque<Vec<i32>> = matrix.into();
        let mut res = Vec::new();
        while let Some(top) = rows.pop_front() {
            res.extend(top);
            res.extend(rows.iter_mut().filter_map(|row| row.pop()));
            rows = rows.into_iter().rev().map(Self::reversed).collect();
        }
        res
    }

    fn reversed(mut row: Vec<i32>) -> Vec<i32> {
        row.reverse();
        row
    }
}
