class Solution {
	public int[][] generateMatrix(int n) {
		int[][] result = new int[n][n];
		int row = 0, col = -1, count = 1;

		for (int i = 0; i < 2 * n - 1; i++) {
			int way = i % 4;
			int length = n - (i + 1) / 2;
			for (int i = 0; i < length; i++) {
				switch (way) {
					case 0: col++; break;
					case 1: row++; break;
					case 2: col--; break;
					default: row--;
				}
				result[row][col] = count++;
			}
		}
		return result;
	}
}
