// leetcode-54
class Solution {
    fun spiralOrder(matrix: Array<IntArray>): List<Int> {
        val result = LinkedList<Int>()
        var top = 0
        var bottom = matrix.lastIndex
        var left = 0
        var right = matrix[0].lastIndex
        while (top <= bottom && left <= right) {
            for (c in left..right) result.add(matrix[top][c])
            top++
            for (r in top..bottom) result.add(matrix[r][right])
            right--
            if (top > bottom || left > right) break
            for (c in right downTo left) result.add(matrix[bottom][c])
            bottom--
            for (r in bottom downTo top) result.add(matrix[r][left])
            left++
        }
        return result
    }
}
