import java.util.Scanner;

class PrintWindow extends WindowFormula { // @use window_formula
    // @read
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int r1 = in.nextInt(), c1 = in.nextInt();
        int r2 = in.nextInt(), c2 = in.nextInt();
        long[][] window = windowOf(r1, c1, r2, c2);
        // @width
        long largest = 0;
        for (long[] line : window)
            for (long number : line) largest = Math.max(largest, number);
        int width = String.valueOf(largest).length();
        // @print
        for (long[] line : window) {
            for (int c = 0; c < line.length; c++) {
                System.out.printf("%" + width + "d", line[c]);
                System.out.print(c + 1 < line.length ? ' ' : '\n');
            }
        }
    }
}
