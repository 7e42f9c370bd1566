// leetcode-2326
class Solution {
    public int[][] spiralMatrix(int m, int n, ListNode head) {
        int[][] rows = new int[m][n];
        for (int[] row : rows) Arrays.fill(row, -1);
        for (int r = 0, c = 0, d = 0; head != null; head = head.next) {
            int[] dr = {0, 1, 0, -1}, dc = {1, 0, -1, 0};
            rows[r][c] = head.val;
            int y = r + dr[d], x = c + dc[d];
            if (y < 0 || y >= m || x < 0 || x >= n || rows[y][x] != -1) d = (d + 1) % 4;
            r += dr[d];
            c += dc[d];
        }
        return rows;
    }
}
