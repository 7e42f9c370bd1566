class Solution {
private:
    void layer(vector<vector<int>> g, int lo, int hi, int num) {
        if (lo > hi) return;
        for (int j = lo; j <= hi; j++) g[lo][j] = num++;
        for (int i = lo + 1; i <= hi; i++) g[i][hi] = num++;
        for (int j = hi - 1; j >= lo; j--) g[hi][j] = num++;
        for (int i = hi - 1; i > lo; i--) g[i][lo] = num++;
        layer(g, lo + 1, hi - 1, num);
    }

public:
    vector<vector<int>> generateMatrix(int n) {
        vector<vector<int>> g(n, vector<int>(n));
        layer(g, 0, n - 1, 1);
        return g;
    }
};
