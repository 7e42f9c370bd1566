import java.io.*;

public class Main {
	static int[][] map;

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
		int N = Integer.parseInt(br.readLine().trim());
		int target = Integer.parseInt(br.readLine().trim());
		map = new int[N][N];

		int value = N * N;
		for (int s = 0, e = N - 1; s < e; s++, e--) {
			for (int i = s; i < e; i++) map[i][s] = value--; // 하
			for (int i = s; i < e; i++) map[e][i] = value--; // 우
			for (int i = e; i > s; i--) map[i][e] = value--; // 상
			for (int i = e; i > s; i--) map[s][i] = value--; // 좌
		}
		map[N / 2][N / 2] = 1;

		int row = 0, col = 0;
		for (int i = 0; i < N; i++) {
			for (int j = 0; j < N; j++) {
				if (map[i][j] == target) {
					row = i + 1;
					col = j + 1;
				}
				bw.write(map[i][j]);
				bw.write(" ");
			}
			bw.newLine();
		}
		bw.write(row + " " + col);
		bw.flush();
		bw.close();
	}
}
