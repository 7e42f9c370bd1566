class Solution {
    List<Integer> res = new ArrayList<>();
    int[] dx = {0, 1, 0, -1};
    int[] dy = {1, 0, -1, 0};

    public List<Integer> spiralOrder(int[][] matrix) {
        visit(matrix, 0, 0);
        return res;
    }

    private void visit(int[][] matrix, int x, int y) {
        if (x < 0 || y < 0 || x >= matrix.length || y >= matrix[0].length) return;
        if (matrix[x][y] == 101) return;

        res.add(matrix[x][y]);
        matrix[x][y] = 101;

        for (int k = 0; k < 4; k++) {
            visit(matrix, x + dx[k], y + dy[k]);
        }
    }
}
