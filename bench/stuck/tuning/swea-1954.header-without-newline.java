import java.util.Scanner;

public class Solution {
	public static void main(String args[]) throws Exception {
		Scanner sc = new Scanner(System.in);
		int T = sc.nextInt();

		for (int tc = 1; tc <= T; tc++) {
			int N = sc.nextInt();
			int[][] snail = new int[N][N];
			int r = 0, c = -1, d = 1, num = 1;

			for (int k = N; k > 0; k--) {
				for (int i = 0; i < k; i++) {
					c += d;
					snail[r][c] = num++;
				}
				for (int i = 0; i < k - 1; i++) {
					r += d;
					snail[r][c] = num++;
				}
				d *= -1;
			}

			System.out.print("#" + tc + " ");
			for (int[] line : snail) {
				for (int x : line) System.out.print(x + " ");
				System.out.println();
			}
		}
	}
}
