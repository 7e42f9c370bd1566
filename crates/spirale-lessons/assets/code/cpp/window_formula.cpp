#include <vector>

#include "at_endless.cpp" // @use at_endless

// @window
vector<vector<long long>> window_of(int r1, int c1, int r2, int c2) {
    vector<vector<long long>> window(r2 - r1 + 1);
    for (int row = r1; row <= r2; row++)
        for (int col = c1; col <= c2; col++)
            window[row - r1].push_back(number_at(row, col));
    return window;
}
