import java.util.ArrayList;
import java.util.List;

class RotateRings {
    // @rings
    static void rotateRings(int[][] grid, int times) {
        int rows = grid.length, cols = grid[0].length;
        for (int k = 0; k < Math.min(rows, cols) / 2; k++) {
            // @take
            int bottom = rows - 1 - k, right = cols - 1 - k;
            List<int[]> cells = new ArrayList<>();
            for (int c = k; c < right; c++) cells.add(new int[] {k, c});
            for (int r = k; r < bottom; r++) cells.add(new int[] {r, right});
            for (int c = right; c > k; c--) cells.add(new int[] {bottom, c});
            for (int r = bottom; r > k; r--) cells.add(new int[] {r, k});
            List<Integer> values = new ArrayList<>();
            for (int[] cell : cells) values.add(grid[cell[0]][cell[1]]);
            // @shift
            int length = cells.size(), shift = times % length;
            // @put
            for (int i = 0; i < length; i++) {
                int[] cell = cells.get(i);
                grid[cell[0]][cell[1]] = values.get((i + shift) % length);
            }
        }
    }
}
