import java.util.Scanner;

public class Main {
	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int C = sc.nextInt(); // 가로
		int R = sc.nextInt(); // 세로
		int K = sc.nextInt(); // 대기번호

		if (K > C * R) {
			System.out.println(-1);
			return;
		}

		int[][] delta = { { 0, 1 }, { 1, 0 }, { 0, -1 }, { -1, 0 } };
		int[][] hall = new int[C][R];
		int x = 0, y = 0, d = 0, no = 1;
		while (no != K) {
			int nx = x + delta[d][0];
			int ny = y + delta[d][1];
			if (nx < 0 || nx >= C || ny < 0 || ny >= R || hall[nx][ny] != 0) {
				d = (d + 1) % 4;
			} else {
				x = nx;
				y = ny;
				hall[x][y] = ++no;
			}
		}
		System.out.println((x + 1) + " " + (y + 1));
	}
}
