// leetcode-54
func spiralOrder(matrix [][]int) []int {
    var res []int
    m, n := len(matrix), len(matrix[0])
    r, c, dr, dc := 0, 0, 0, 1
    for len(res) < m*n {
        res = append(res, matrix[r][c])
        matrix[r][c] = math.MaxInt32
        nr, nc := r+dr, c+dc
        if nr < 0 || nr >= m || nc < 0 || nc >= n || matrix[nr][nc] == math.MaxInt32 {
            dr, dc = dc, -dr
        }
        r, c = r+dr, c+dc
    }
    return res
}
