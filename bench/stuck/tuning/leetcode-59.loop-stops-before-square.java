class Solution {
    public int[][] generateMatrix(int n) {
        int[][] ans = new int[n][n];
        int rowBegin = 0, rowEnd = n - 1, colBegin = 0, colEnd = n - 1;
        int val = 1;

        while (val < n * n) {
            for (int j = colBegin; j <= colEnd; j++)
                ans[rowBegin][j] = val++;
            rowBegin++;

            for (int i = rowBegin; i <= rowEnd; i++)
                ans[i][colEnd] = val++;
            colEnd--;

            for (int j = colEnd; j >= colBegin; j--)
                ans[rowEnd][j] = val++;
            rowEnd--;

            for (int i = rowEnd; i >= rowBegin; i--)
                ans[i][colBegin] = val++;
            colBegin++;
        }
        return ans;
    }
}
