class Solution {
    public int[][] solution(int n) {
        int[][] answer = new int[n][n];
        int num = 1;
        int top = 0, bottom = n - 1;
        int left = 0, right = n - 1;

        do {
            // 왼쪽 -> 오른쪽
            for (int i = left; i <= right; i++) {
                answer[top][i] = num++;
            }
            top++;
            // 위 -> 아래
            for (int i = top; i <= bottom; i++) {
                answer[right][i] = num++;
            }
            right--;
            // 오른쪽 -> 왼쪽
            for (int i = right; i >= left; i--) {
                answer[bottom][i] = num++;
            }
            bottom--;
            // 아래 -> 위
            for (int i = bottom; i >= top; i--) {
                answer[i][left] = num++;
            }
            left++;
        } while (num <= n * n);

        return answer;
    }
}
