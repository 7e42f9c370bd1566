// programmers-181832
fn solution(n: i32) -> Vec<Vec<i32>> {
    let mut answer = vec![vec![0; n as usize]; n as usize];
    let (mut r, mut c, mut num, mut step) = (0i32, -1i32, 0, 1);
    for len in (1..=n).rev() {
        for i in 0..2 * len - 1 {
            if i < len {
                c += step;
            } else {
                r += step;
            }
            num += 1;
            answer[r as usize][c as usize] = num;
        }
        step = -step;
    }
    answer
}
