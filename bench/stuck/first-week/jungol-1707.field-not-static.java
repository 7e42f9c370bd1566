import java.util.Scanner;

public class Main {
    int[][] board;

    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        board = new int[n][n];
        int row = 0, col = -1, step = 1, value = 1;
        for (int length = n; length > 0; length--) {
            for (int i = 0; i < length; i++) board[row][col += step] = value++;
            for (int i = 1; i < length; i++) board[row += step][col] = value++;
            step = -step;
        }
        StringBuilder out = new StringBuilder();
        for (int[] line : board) {
            for (int i = 0; i < line.length; i++) out.append(line[i]).append(' ');
            out.append('\n');
        }
        System.out.print(out);
    }
}
