// leetcode-885
impl Solution {
    pub fn spiral_matrix_iii(rows: i32, cols: i32, r_start: i32, c_start: i32) -> Vec<Vec<i32>> {
        const DIRS: [(i32, i32); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
        let (mut r, mut c) = (r_start, c_start);
        let mut res = vec![vec![r, c]];
        let mut turn = 0;
        while res.len() < (rows * cols) as usize {
            let (dr, dc) = DIRS[turn % 4];
            for _ in 0..=turn / 2 {
                r += dr;
                c += dc;
                if (0..rows).contains(&r) && (0..cols).contains(&c) {
                    res.push(vec![r, c]);
                }
            }
            turn += 1;
        }
        res
    }
}
