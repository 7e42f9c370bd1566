class Solution {
    public int[][] spiralMatrixIII(int rows, int cols, int rStart, int cStart) {
        List<int[]> cells = new ArrayList<>();
        int[] pos = {rStart, cStart};
        int len = 1;
        int sign = 1;

        while (cells.size() < rows * cols) {
            for (int axis = 1; axis >= 0; axis--) {
                for (int k = 0; k < len; k++) {
                    if (pos[0] >= 0 && pos[0] < rows && pos[1] >= 0 && pos[1] < cols) {
                        cells.add(pos);
                    }
                    pos[axis] += sign;
                }
            }
            len++;
            sign = -sign;
        }
        return cells.toArray(new int[0][]);
    }
}
