import java.io.*;

public class Main {
	public static void main(String[] args) throws IOException {
		BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
		int n = reader.read();
		int[][] tri = new int[n][];
		for (int i = 0; i < n; i++) tri[i] = new int[i + 1];

		int[] dr = { 1, 0, -1 };
		int[] dc = { 1, -1, 0 };
		int r = -1, c = -1, digit = 0;
		for (int run = 0; run < n; run++) {
			for (int k = 0; k < n - run; k++) {
				r += dr[run % 3];
				c += dc[run % 3];
				tri[r][c] = digit;
				digit = (digit + 1) % 10;
			}
		}

		StringBuilder sb = new StringBuilder();
		for (int[] line : tri) {
			for (int v : line) sb.append(v).append(' ');
			sb.append('\n');
		}
		System.out.print(sb);
	}
}
