// leetcode-2326
/**
 * Example:
 * var li = ListNode(5)
 * var v = li.`val`
 * Definition for singly-linked list.
 * class ListNode(var `val`: Int) {
 *     var next: ListNode? = null
 * }
 */
class Solution {
    fun spiralMatrix(m: Int, n: Int, head: ListNode?): Array<IntArray> {
        val grid = Array(m) { IntArray(n) { -1 } }
        val dirs = listOf(0 to 1, 1 to 0, 0 to -1, -1 to 0)
        var node = head
        var r = 0
        var c = 0
        var d = 0
        while (node != null) {
            grid[r][c] = node.`val`
            node = node.next
            val nr = r + dirs[d].first
            val nc = c + dirs[d].second
            if (nr !in 0 until m || nc !in 0 until n || grid[nr][nc] != -1) d = (d + 1) % 4
            r += dirs[d].first
            c += dirs[d].second
        }
        return grid
    }
}
