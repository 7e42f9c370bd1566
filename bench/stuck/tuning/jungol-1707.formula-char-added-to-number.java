import java.util.Scanner;

public class Main {
  static int valueAt(int n, int r, int c) {
    int k = Math.min(Math.min(r, c), Math.min(n - 1 - r, n - 1 - c));
    int side = n - 2 * k;
    int before = n * n - side * side;
    if (r <= c) {
      return before + (r - k) + (c - k) + 1;
    }
    return before + 4 * (side - 1) - (r - k) - (c - k) + 1;
  }

  public static void main(String[] args) {
    Scanner sc = new Scanner(System.in);
    int n = sc.nextInt();
    for (int r = 0; r < n; r++) {
      for (int c = 0; c < n; c++) {
        System.out.print(valueAt(n, r, c) + ' ');
      }
      System.out.println();
    }
    sc.close();
  }
}
