import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int rowFrom = s.nextInt();
        int rowTo = s.nextInt();
        int colFrom = s.nextInt();
        int colTo = s.nextInt();

        int digits = 0;
        for (int r = rowFrom; r <= rowTo; r++)
            for (int c = colFrom; c <= colTo; c++)
                digits = Math.max(digits, getText(r, c).length());

        for (int r = rowFrom; r <= rowTo; r++) {
            for (int c = colFrom; c <= colTo; c++) {
                String text = getText(r, c);
                while (text.length() < digits) {
                    text = text + " ";
                }
                System.out.print(text);
                if (c < colTo) System.out.print(" ");
            }
            System.out.println();
        }
    }

    private static String getText(int r, int c) {
        int level = Math.max(Math.abs(r), Math.abs(c));
        int topLeft = 4 * level * level + 1;
        int away = (r + level) + (c + level);
        return "" + (r >= c ? topLeft + away : topLeft - away);
    }
}
