class Solution {
public:
    vector<vector<int>> spiralMatrixIII(int rows, int cols, int rStart, int cStart) {
        vector<vector<int>> dirs = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
        vector<vector<int>> path;
        path.push_back({rStart, cStart});
        int steps = 0, d = 0;

        while (path.size() < rows * cols) {
            if (d % 2 == 0) steps++;
            for (int i = 0; i < steps; i++) {
                int nr = rStart + dirs[d][0];
                int nc = cStart + dirs[d][1];
                if (nr >= 0 && nr < rows && nc >= 0 && nc < cols) {
                    rStart = nr;
                    cStart = nc;
                    path.push_back({nr, nc});
                }
            }
            d = (d + 1) % 4;
        }
        return path;
    }
};
