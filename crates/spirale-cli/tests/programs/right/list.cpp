// leetcode-2326
/* struct ListNode { int val; ListNode *next; }; */
class Solution {
public:
    vector<vector<int>> spiralMatrix(int m, int n, ListNode* head) {
        vector<vector<int>> rows(m, vector<int>(n, -1));
        for (int r = 0, c = 0, dr = 0, dc = 1; head; head = head->next, r += dr, c += dc) {
            rows[r][c] = head->val;
            int y = r + dr, x = c + dc;
            if (y < 0 || y >= m || x < 0 || x >= n || rows[y][x] != -1) dc = -exchange(dr, dc);
        }
        return rows;
    }
};
