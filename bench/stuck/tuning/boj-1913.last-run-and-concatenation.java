import java.util.Scanner;

public class Main {

    public static int[][] build(int size) {
        int[][] snail = new int[size][size];
        int row = size / 2;
        int col = size / 2;
        int count = 1;

        for (int step = 1; step < size; step += 2) {
            for (int i = 0; i < step; i++) snail[row--][col] = count++;
            for (int i = 0; i < step; i++) snail[row][col++] = count++;
            for (int i = 0; i <= step; i++) snail[row++][col] = count++;
            for (int i = 0; i <= step; i++) snail[row][col--] = count++;
        }
        return snail;
    }

    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        int size = scanner.nextInt();
        int number = scanner.nextInt();
        int[][] snail = build(size);

        int foundRow = 0, foundCol = 0;
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < size; j++) {
                out.append(snail[i][j]).append(' ');
                if (snail[i][j] == number) {
                    foundRow = i;
                    foundCol = j;
                }
            }
            out.append('\n');
        }
        System.out.print(out);
        System.out.println(foundRow + 1 + " " + foundCol + 1);
    }
}
