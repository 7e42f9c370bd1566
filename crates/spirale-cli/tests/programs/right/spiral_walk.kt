// leetcode-885
class Solution {
    fun spiralMatrixIII(rows: Int, cols: Int, rStart: Int, cStart: Int): Array<IntArray> {
        val dr = intArrayOf(0, 1, 0, -1)
        val dc = intArrayOf(1, 0, -1, 0)
        val cells = mutableListOf(intArrayOf(rStart, cStart))
        var r = rStart
        var c = cStart
        var turn = 0
        while (cells.size < rows * cols) {
            repeat(turn / 2 + 1) {
                r += dr[turn % 4]
                c += dc[turn % 4]
                if (r in 0 until rows && c in 0 until cols) cells.add(intArrayOf(r, c))
            }
            turn++
        }
        return cells.toTypedArray()
    }
}
