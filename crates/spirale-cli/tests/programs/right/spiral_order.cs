// leetcode-54
public class Solution {
    public IList<int> SpiralOrder(int[][] matrix) {
        var result = new List<int>();
        int top = 0, bottom = matrix.Length - 1, left = 0, right = matrix[0].Length - 1;
        while (top <= bottom && left <= right) {
            for (int c = left; c <= right; c++) result.Add(matrix[top][c]);
            top++;
            for (int r = top; r <= bottom; r++) result.Add(matrix[r][right]);
            right--;
            if (top > bottom || left > right) break;
            for (int c = right; c >= left; c--) result.Add(matrix[bottom][c]);
            bottom--;
            for (int r = bottom; r >= top; r--) result.Add(matrix[r][left]);
            left++;
        }
        return result;
    }
}
