import java.util.Scanner;

class Solution {
	// 우, 하, 좌, 상
	static int[] di = { 0, 1, 0, -1 };
	static int[] dj = { 1, 0, -1, 0 };

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int T = sc.nextInt();
		for (int test_case = 1; test_case <= T; test_case++) {
			int n = sc.nextInt();
			int[][] map = new int[n][n];
			int i = 0, j = 0, dir = 0;
			map[0][0] = 1;
			int cnt = 2;
			while (cnt <= n * n) {
				int ni = i + di[dir];
				int nj = j + dj[dir];
				if (ni >= 0 && ni < n && nj >= 0 && nj < n && map[ni][nj] == 0) {
					map[ni][nj] = cnt++;
					i = ni;
					j = nj;
				} else {
					dir++;
				}
			}
			System.out.println("#" + test_case);
			for (int a = 0; a < n; a++) {
				for (int b = 0; b < n; b++) {
					System.out.print(map[a][b] + " ");
				}
				System.out.println();
			}
		}
	}
}
