import java.util.Scanner;

public class Main {
	static int f(int r, int c) {
		int n = Math.max(Math.abs(r), Math.abs(c));
		int sq = (2 * n + 1) * (2 * n + 1);
		if (r == n) return sq - n + c;
		else if (c == -n) return sq - 3 * n + r;
		else if (r == -n) return sq - 5 * n - c;
		else return sq - 7 * n - r;
	}

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int r1 = sc.nextInt(), c1 = sc.nextInt();
		int r2 = sc.nextInt(), c2 = sc.nextInt();

		int max = f(r2, c2);
		int len = String.valueOf(max).length();

		for (int i = r1; i <= r2; i++) {
			for (int j = c1; j <= c2; j++) {
				System.out.printf("%" + len + "d ", f(i, j));
			}
			System.out.println();
		}
	}
}
