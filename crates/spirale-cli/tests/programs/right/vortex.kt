// boj-1022
import java.io.BufferedReader
import java.io.InputStreamReader
import kotlin.math.abs
import kotlin.math.max

fun value(r: Int, c: Int): Int {
    val k = max(abs(r), abs(c))
    val last = (2 * k + 1) * (2 * k + 1)
    return when {
        r == k -> last - (k - c)
        c == -k -> last - 2 * k - (k - r)
        r == -k -> last - 4 * k - (k + c)
        else -> last - 6 * k - (k + r)
    }
}

fun main() = with(BufferedReader(InputStreamReader(System.`in`))) {
    val (r1, c1, r2, c2) = readLine().split(" ").map { it.toInt() }
    val board = (r1..r2).map { r -> (c1..c2).map { c -> value(r, c).toString() } }
    var width = 0
    for (s in board.flatten()) width = max(width, s.length)
    for (row in board) println(row.joinToString(" ") { it.padStart(width) })
}
