// leetcode-885
public class Solution {
    public int[][] SpiralMatrixIII(int rows, int cols, int rStart, int cStart) {
        int[] dr = { 0, 1, 0, -1 }, dc = { 1, 0, -1, 0 };
        var cells = new List<int[]> { new[] { rStart, cStart } };
        int r = rStart, c = cStart;
        for (int turn = 0; cells.Count < rows * cols; turn++) {
            for (int i = 0; i <= turn / 2; i++) {
                r += dr[turn % 4];
                c += dc[turn % 4];
                if (r >= 0 && r < rows && c >= 0 && c < cols) cells.Add(new[] { r, c });
            }
        }
        return cells.ToArray();
    }
}
