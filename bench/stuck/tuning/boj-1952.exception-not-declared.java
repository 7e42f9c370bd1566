import java.io.*;

public class Main {
    static int turns(int m, int n) {
        if (m == 1) return 0;
        return 1 + turns(n, m - 1);
    }

    public static void main(String[] args) {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] input = br.readLine().split(" ");
        int m = Integer.parseInt(input[0]);
        int n = Integer.parseInt(input[1]);
        System.out.println(turns(m, n));
    }
}
