class Solution {
public:
  vector<int> spiralOrder(vector<vector<int>>& matrix) {
    int m = matrix.size(), n = matrix[0].size();
    vector<int> ans(m * n);
    int steps[2] = {n, m - 1};
    const pair<int, int> dir[4] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    int r = 0, c = -1;
    for (int d = 0; steps[d % 2] > 0; d = (d + 1) % 4) {
      for (int i = 0; i < steps[d % 2]; ++i) {
        r += dir[d].first;
        c += dir[d].second;
        ans.push_back(matrix[r][c]);
      }
      --steps[d % 2];
    }
    return ans;
  }
};
