// swea-1954 | accepted | | java-class
package 연습.d2;

import java.io.*;

/* public class Old { public static void main(String[] args) {} } */
public class SWEA_1954_달팽이 {
    static class 칸 {
        static int 값(int n, int r, int c) {
            return r == 0 ? c + 1 : n + 값(n, n, r, c);
        }

        static int 값(int rows, int cols, int r, int c) {
            int[] turned = {cols, rows - 1, cols - 1 - c, r - 1};
            return turned[2] == 0 ? turned[3] + 1 : turned[1] + 값(turned[0], turned[1], turned[2], turned[3]);
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringBuilder out = new StringBuilder();
        int cases = Integer.parseInt(in.readLine());
        for (int t = 1; t <= cases; t++) {
            int n = Integer.parseInt(in.readLine());
            out.append("#" + t + "\n");
            for (int i = 0; i < n * n; i++) out.append(칸.값(n, i / n, i % n)).append(i % n == n - 1 ? " \n" : " ");
        }
        System.out.println(out);
    }
}
