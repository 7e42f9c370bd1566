class Solution {
public:
    vector<vector<int>> spiralMatrix(int m, int n, ListNode* head) {
        vector<vector<int>> mat(m, vector<int>(n, -1));
        int t = 0, b = m - 1, l = 0, r = n - 1;
        ListNode* temp = head;
        while (temp) {
            for (int j = l; j <= r && temp; j++) {
                mat[t][j] = temp->val;
                temp = temp->next;
            }
            t++;
            for (int i = t; i <= b && temp; i++) {
                mat[i][r] = temp->val;
                temp = temp->next;
            }
            r--;
            for (int j = r; j >= l; j--) {
                mat[b][j] = temp->val;
                temp = temp->next;
            }
            b--;
            for (int i = b; i >= t && temp; i--) {
                mat[i][l] = temp->val;
                temp = temp->next;
            }
            l++;
        }
        return mat;
    }
};
