// programmers-68645
class Solution {
    fun solution(n: Int): IntArray {
        val rows = Array(n) { IntArray(it + 1) }
        var r = -1
        var c = 0
        var num = 1
        for (i in 0 until n) {
            for (j in i until n) {
                when (i % 3) {
                    0 -> r++
                    1 -> c++
                    else -> { r--; c-- }
                }
                rows[r][c] = num++
            }
        }
        return rows.flatMap { it.toList() }.toIntArray()
    }
}
