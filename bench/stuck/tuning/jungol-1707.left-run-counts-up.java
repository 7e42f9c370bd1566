import java.util.Scanner;

public class Main {
	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int n = sc.nextInt();
		int[][] arr = new int[n][n];

		int num = 1;
		int min = 0;
		int max = n - 1;
		while (min <= max) {
			// 오른쪽으로
			for (int i = min; i <= max; i++) {
				arr[min][i] = num++;
			}
			// 아래로
			for (int i = min + 1; i <= max; i++) {
				arr[i][max] = num++;
			}
			// 왼쪽으로
			for (int i = max - 1; i >= min; i++) {
				arr[max][i] = num++;
			}
			// 위로
			for (int i = max - 1; i > min; i--) {
				arr[i][min] = num++;
			}
			min++;
			max--;
		}

		for (int i = 0; i < n; i++) {
			for (int j = 0; j < n; j++) {
				System.out.print(arr[i][j] + " ");
			}
			System.out.println();
		}
		sc.close();
	}
}
