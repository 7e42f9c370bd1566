import java.util.*;

class Solution {
    public int[] solution(int n) {
        int[][] t = new int[n + 1][n + 1];
        int num = 1, top = 0, left = 0;

        // 바깥 삼각형부터 한 겹씩
        for (int size = n; size > 0; size -= 3) {
            for (int i = 0; i < size; i++) t[top + i][left] = num++;
            for (int i = 1; i < size; i++) t[top + size - 1][left + i] = num++;
            for (int i = size - 2; i > 0; i--) t[top + i][left + i] = num++;
            top += 2;
            left++;
        }

        ArrayList<Integer> answer = new ArrayList<>();
        for (int[] row : t) {
            for (int v : row) {
                if (v != 0) answer.add(v);
            }
        }
        return answer;
    }
}
