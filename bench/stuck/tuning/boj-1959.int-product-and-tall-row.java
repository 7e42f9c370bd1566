import java.util.Scanner;

public class Main {
	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int m = sc.nextInt();
		int n = sc.nextInt();

		int laps = (Math.min(m, n) - 1) / 2;
		long count = laps * 4;
		int h = m - laps * 2;
		int w = n - laps * 2;
		int row, col;

		if (h == 1) {
			row = laps + 1;
			col = laps + w;
		} else if (w == 1) {
			count += 1;
			row = laps + h - 1;
			col = laps + 1;
		} else {
			count += (h == 2) ? 2 : 3;
			row = laps + 2;
			col = laps + 1;
		}
		System.out.println(count);
		System.out.println(row + " " + col);
	}
}
