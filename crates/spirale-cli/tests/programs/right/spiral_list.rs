// leetcode-2326
// Definition for singly-linked list.
// #[derive(PartialEq, Eq, Clone, Debug)]
// pub struct ListNode {
//   pub val: i32,
//   pub next: Option<Box<ListNode>>
// }
impl Solution {
    pub fn spiral_matrix(m: i32, n: i32, head: Option<Box<ListNode>>) -> Vec<Vec<i32>> {
        let mut grid = vec![vec![-1; n as usize]; m as usize];
        let (mut r, mut c, mut dr, mut dc) = (0i32, 0i32, 0i32, 1i32);
        let mut cur = &head;
        while let Some(node) = cur {
            grid[r as usize][c as usize] = node.val;
            cur = &node.next;
            let (nr, nc) = (r + dr, c + dc);
            if nr < 0 || nr >= m || nc < 0 || nc >= n || grid[nr as usize][nc as usize] != -1 {
                std::mem::swap(&mut dr, &mut dc);
                dc = -dc;
            }
            r += dr;
            c += dc;
        }
        grid
    }
}
