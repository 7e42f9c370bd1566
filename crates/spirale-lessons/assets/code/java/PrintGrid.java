import java.util.Scanner;

class PrintGrid extends FillRuns { // @use fill_runs
    // @read
    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        int[][] grid = fillGrid(n, n);
        // @print
        StringBuilder out = new StringBuilder();
        for (int[] line : grid)
            for (int col = 0; col < n; col++)
                out.append(line[col]).append(col < n - 1 ? ' ' : '\n');
        System.out.print(out);
    }
}
