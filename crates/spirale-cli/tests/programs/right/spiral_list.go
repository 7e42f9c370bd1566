// leetcode-2326
/**
 * Definition for singly-linked list.
 * type ListNode struct {
 *     Val int
 *     Next *ListNode
 * }
 */
func spiralMatrix(m int, n int, head *ListNode) [][]int {
    grid := make([][]int, m)
    for i := range grid {
        grid[i] = make([]int, n)
        for j := range grid[i] {
            grid[i][j] = -1
        }
    }
    r, c, dr, dc := 0, 0, 0, 1
    for ; head != nil; head = head.Next {
        grid[r][c] = head.Val
        nr, nc := r+dr, c+dc
        if nr < 0 || nr >= m || nc < 0 || nc >= n || grid[nr][nc] != -1 {
            dr, dc = dc, -dr
        }
        r, c = r+dr, c+dc
    }
    return grid
}
