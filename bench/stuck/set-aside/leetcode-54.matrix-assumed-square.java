class Solution {
    public List<Integer> spiralOrder(int[][] matrix) {
        List<Integer> list = new ArrayList<>();
        int m = matrix.length;
        int n = matrix.length;
        boolean[][] seen = new boolean[m][n];
        int[][] dir = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
        int r = 0, c = 0, d = 0;
        while (list.size() < m * n) {
            list.add(matrix[r][c]);
            seen[r][c] = true;
            int a = r + dir[d][0], b = c + dir[d][1];
            if (a < 0 || b < 0 || a == m || b == n || seen[a][b]) {
                d = (d + 1) % 4;
            }
            r += dir[d][0];
            c += dir[d][1];
        }
        return list;
    }
}
