// programmers-181832
func solution(n int) [][]int {
    answer := make([][]int, n)
    for i := range answer {
        answer[i] = make([]int, n)
    }
    r, c, dr, dc := 0, 0, 0, 1
    for num := 1; num <= n*n; num++ {
        answer[r][c] = num
        nr, nc := r+dr, c+dc
        if nr < 0 || nr >= n || nc < 0 || nc >= n || answer[nr][nc] != 0 {
            dr, dc = dc, -dr
        }
        r, c = r+dr, c+dc
    }
    return answer
}
