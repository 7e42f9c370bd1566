import java.util.*;

public class Main {
	static int[] dr = { 1, 0, -1, 0 };
	static int[] dc = { 0, 1, 0, -1 };

	public static void main(String[] args) {
		Scanner in = new Scanner(System.in);
		int n = in.nextInt();
		int k = in.nextInt();
		int[][] a = new int[n][n];

		int r = 0, c = 0, d = 0, kr = 0, kc = 0;
		for (int v = n * n; v > 0; v--) {
			a[r][c] = v;
			if (v == k) {
				kr = r + 1;
				kc = c + 1;
			}
			int nr = r + dr[d], nc = c + dc[d];
			if (nr < 0 || nc < 0 || nr >= n || nc >= n || a[nr][nc] > 0)
				d = (d + 1) % 4;
			r += dr[d];
			c += dc[d];
		}

		String result = "";
		for (int i = 0; i < n; i++) {
			for (int j = 0; j < n; j++) {
				result += a[i][j] + " ";
			}
			result += "\n";
		}
		System.out.print(result);
		System.out.println(kr + " " + kc);
	}
}
