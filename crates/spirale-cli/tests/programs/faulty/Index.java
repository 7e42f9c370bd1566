// jungol-1707 | crash | 1 | java-class
public class Snail {
    public static void main(String[] args) {
        int n = new java.util.Scanner(System.in).nextInt();
        int[][] 판 = new int[n][n];
        판[0][1] = 2;
    }
}
