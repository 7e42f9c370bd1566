// leetcode-2326
/**
 * Definition for singly-linked list.
 * struct ListNode {
 *     int val;
 *     struct ListNode *next;
 * };
 */
/**
 * Return an array of arrays of size *returnSize.
 * The sizes of the arrays are returned as *returnColumnSizes array.
 * Note: Both returned array and *columnSizes array must be malloced, assume caller calls free().
 */
int** spiralMatrix(int m, int n, struct ListNode* head, int* returnSize, int** returnColumnSizes) {
    int** grid = malloc(m * sizeof(int*));
    *returnSize = m;
    *returnColumnSizes = malloc(m * sizeof(int));
    for (int i = 0; i < m; i++) {
        grid[i] = malloc(n * sizeof(int));
        memset(grid[i], -1, n * sizeof(int));
        (*returnColumnSizes)[i] = n;
    }
    int dr[4] = {0, 1, 0, -1}, dc[4] = {1, 0, -1, 0};
    for (int r = 0, c = 0, d = 0; head != NULL; head = head->next) {
        grid[r][c] = head->val;
        int nr = r + dr[d], nc = c + dc[d];
        if (nr < 0 || nr >= m || nc < 0 || nc >= n || grid[nr][nc] != -1) d = (d + 1) % 4;
        r += dr[d];
        c += dc[d];
    }
    return grid;
}
