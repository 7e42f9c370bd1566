class Solution {
    public int[][] spiralMatrix(int m, int n, ListNode head) {
        int[][] grid = new int[m][n];
        for (int[] row : grid) Arrays.fill(row, -1);

        int i = 0, j = 0, di = 0, dj = 1;
        ListNode curr = head;
        while (curr.next != null) {
            grid[i][j] = curr.val;
            curr = curr.next;
            int ni = i + di, nj = j + dj;
            if (ni < 0 || ni >= m || nj < 0 || nj >= n || grid[ni][nj] != -1) {
                int tmp = di;
                di = dj;
                dj = -tmp;
            }
            i += di;
            j += dj;
        }
        return grid;
    }
}
