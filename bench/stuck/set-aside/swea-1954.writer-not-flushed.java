import java.io.*;

public class Solution {
    static int[][] grid;

    static void draw(int from, int to, int no) {
        if (from > to) return;
        for (int j = from; j <= to; j++) grid[from][j] = no++;
        for (int i = from + 1; i <= to; i++) grid[i][to] = no++;
        for (int j = to - 1; j >= from; j--) grid[to][j] = no++;
        for (int i = to - 1; i > from; i--) grid[i][from] = no++;
        draw(from + 1, to - 1, no);
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
        int T = Integer.parseInt(br.readLine());
        for (int t = 1; t <= T; t++) {
            int N = Integer.parseInt(br.readLine());
            grid = new int[N][N];
            draw(0, N - 1, 1);
            bw.write("#" + t + "\n");
            for (int i = 0; i < N; i++) {
                for (int j = 0; j < N; j++) bw.write(grid[i][j] + " ");
                bw.newLine();
            }
        }
        br.close();
    }
}
