import java.io.*;
import java.util.*;

public class Main {
    static int r1, c1, r2, c2;
    static int[] dy = {0, -1, 0, 1};
    static int[] dx = {1, 0, -1, 0};

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        r1 = Integer.parseInt(st.nextToken());
        c1 = Integer.parseInt(st.nextToken());
        r2 = Integer.parseInt(st.nextToken());
        c2 = Integer.parseInt(st.nextToken());

        int[][] board = new int[r2 - r1 + 1][c2 - c1 + 1];
        int left = board.length * board[0].length; // 남은 칸 수
        int y = 0, x = 0, num = 1, max = 0;

        for (int t = 0; left > 0; t++) {
            int my = dy[t % 4], mx = dx[t % 4];
            for (int s = t / 2; s >= 0; s--) {
                if (y >= r1 && y <= r2 && x >= c1 && x <= c2) {
                    board[y][x] = num;
                    max = num;
                    left--;
                }
                y += my;
                x += mx;
                num++;
            }
        }

        String fmt = "%" + Integer.toString(max).length() + "d";
        for (int[] row : board) {
            StringJoiner sj = new StringJoiner(" ");
            for (int v : row) sj.add(String.format(fmt, v));
            System.out.println(sj);
        }
    }
}
