// leetcode-54
class Solution {
    public List<Integer> spiralOrder(int[][] matrix) {
        List<Integer> order = new ArrayList<>();
        int[] runs = {matrix[0].length, matrix.length - 1};
        for (int run = 0, r = 0, c = -1, dr = 0, dc = 1; runs[run % 2] > 0; runs[run++ % 2]--) {
            for (int i = 0; i < runs[run % 2]; i++) order.add(matrix[r += dr][c += dc]);
            int old = dr;
            dr = dc;
            dc = -old;
        }
        return order;
    }

    public static void main(String[] args) {
        System.out.println(new Solution().spiralOrder(new int[][] {{1}}));
    }
}
