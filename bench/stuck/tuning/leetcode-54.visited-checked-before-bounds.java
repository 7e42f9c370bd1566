class Solution {
    int[][] delta = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    List<Integer> list = new ArrayList<>();
    boolean[][] visited;

    public List<Integer> spiralOrder(int[][] matrix) {
        visited = new boolean[matrix.length][matrix[0].length];
        dfs(matrix, 0, 0, 0);
        return list;
    }

    private void dfs(int[][] matrix, int r, int c, int d) {
        visited[r][c] = true;
        list.add(matrix[r][c]);
        for (int t = 0; t < 2; t++) {
            int nd = (d + t) % 4;
            int nr = r + delta[nd][0];
            int nc = c + delta[nd][1];
            if (visited[nr][nc]) continue;
            if (nr < 0 || nc < 0 || nr >= matrix.length || nc >= matrix[0].length) continue;
            dfs(matrix, nr, nc, nd);
            return;
        }
    }
}
