import java.util.Scanner;

class PrintAndSearch extends FillGrowing { // @use fill_growing
    // @read
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), target = in.nextInt();
        int[][] grid = fillGrid(n);
        // @print
        StringBuilder out = new StringBuilder();
        for (int[] line : grid)
            for (int col = 0; col < n; col++)
                out.append(line[col]).append(col < n - 1 ? ' ' : '\n');
        System.out.print(out);
        // @search
        for (int row = 0; row < n; row++)
            for (int col = 0; col < n; col++)
                if (grid[row][col] == target)
                    System.out.println((row + 1) + " " + (col + 1));
    }
}
