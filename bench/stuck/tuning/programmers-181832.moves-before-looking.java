class Solution {
    public int[][] solution(int n) {
        int[][] answer = new int[n][n];
        int row = 0;
        int col = 0;
        String way = "right";

        for (int i = 1; i <= n * n; i++) {
            answer[row][col] = i;
            if (way.equals("right")) {
                col++;
                if (col == n - 1 || answer[row][col + 1] != 0) way = "down";
            } else if (way.equals("down")) {
                row++;
                if (row == n - 1 || answer[row + 1][col] != 0) way = "left";
            } else if (way.equals("left")) {
                col--;
                if (col == 0 || answer[row][col - 1] != 0) way = "up";
            } else {
                row--;
                if (row == 0 || answer[row - 1][col] != 0) way = "right";
            }
        }
        return answer;
    }
}
