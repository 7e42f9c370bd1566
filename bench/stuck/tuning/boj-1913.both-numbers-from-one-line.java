import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int N = Integer.parseInt(st.nextToken());
        int target = Integer.parseInt(st.nextToken());

        int[][] map = new int[N][N];
        int x = N / 2, y = N / 2, value = 1;
        map[y][x] = value++;
        for (int ring = 1; ring <= N / 2; ring++) {
            y--;
            x--;
            for (int i = 0; i < ring * 2; i++) map[y][++x] = value++;
            for (int i = 0; i < ring * 2; i++) map[++y][x] = value++;
            for (int i = 0; i < ring * 2; i++) map[y][--x] = value++;
            for (int i = 0; i < ring * 2; i++) map[--y][x] = value++;
        }

        StringBuilder sb = new StringBuilder();
        String pos = "";
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < N; j++) {
                sb.append(map[i][j]).append(" ");
                if (map[i][j] == target) pos = (i + 1) + " " + (j + 1);
            }
            sb.append("\n");
        }
        System.out.println(sb.append(pos));
    }
}
