// boj-1022
import java.util.Scanner;

class Main {
    static int value(int r, int c) {
        int k = Math.max(Math.abs(r), Math.abs(c));
        return r < c ? (2 * k - 1) * (2 * k - 1) + 2 * k - r - c : 4 * k * k + 2 * k + 1 + r + c;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int r1 = in.nextInt(), c1 = in.nextInt(), r2 = in.nextInt(), c2 = in.nextInt(), most = 0;
        for (int r = r1; r <= r2; r++)
            for (int c = c1; c <= c2; c++) most = Math.max(most, value(r, c));
        String format = "%" + String.valueOf(most).length() + "d ";
        for (int r = r1; r <= r2; r++) {
            for (int c = c1; c <= c2; c++) System.out.printf(format, value(r, c));
            System.out.println();
        }
    }
}
