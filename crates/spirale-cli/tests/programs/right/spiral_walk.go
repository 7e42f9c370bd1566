// leetcode-885
var dirs = [4][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}

func spiralMatrixIII(rows int, cols int, rStart int, cStart int) [][]int {
    ans := [][]int{{rStart, cStart}}
    for turn := 0; len(ans) < rows*cols; turn++ {
        for i := 0; i <= turn/2; i++ {
            rStart += dirs[turn%4][0]
            cStart += dirs[turn%4][1]
            if rStart >= 0 && rStart < rows && cStart >= 0 && cStart < cols {
                ans = append(ans, []int{rStart, cStart})
            }
        }
    }
    return ans
}
