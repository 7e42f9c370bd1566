// leetcode-2326
/**
 * Definition for singly-linked list.
 * public class ListNode {
 *     public int val;
 *     public ListNode next;
 *     public ListNode(int val=0, ListNode next=null) {
 *         this.val = val;
 *         this.next = next;
 *     }
 * }
 */
public class Solution {
    public int[][] SpiralMatrix(int m, int n, ListNode head) {
        var grid = new int[m][];
        for (int i = 0; i < m; i++) grid[i] = Enumerable.Repeat(-1, n).ToArray();
        int r = 0, c = 0, dr = 0, dc = 1;
        for (var node = head; node != null; node = node.next) {
            grid[r][c] = node.val;
            int nr = r + dr, nc = c + dc;
            if (nr < 0 || nr >= m || nc < 0 || nc >= n || grid[nr][nc] != -1)
                (dr, dc) = (dc, -dr);
            r += dr;
            c += dc;
        }
        return grid;
    }
}
