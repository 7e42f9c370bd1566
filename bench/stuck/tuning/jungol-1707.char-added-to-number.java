import java.io.*;

public class Main {
    static int n;

    static int cell(int r, int c) {
        int k = Math.min(Math.min(r, c), Math.min(n - 1 - r, n - 1 - c));
        int side = n - 2 * k;
        int before = n * n - side * side;
        int dist = (r - k) + (c - k);
        if (r <= c) return before + dist + 1;
        return before + 4 * (side - 1) - dist + 1;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        n = Integer.parseInt(br.readLine().trim());
        StringBuilder sb = new StringBuilder();
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                sb.append(cell(r, c) + ' ');
            }
            sb.append('\n');
        }
        System.out.print(sb);
    }
}
