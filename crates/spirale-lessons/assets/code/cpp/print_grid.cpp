#include <iostream>

#include "fill_runs.cpp" // @use fill_runs

// @read
int main() {
    int n;
    cin >> n;
    auto grid = fill_grid(n, n);
    // @print
    for (const auto& line : grid)
        for (int col = 0; col < n; col++)
            cout << line[col] << (col < n - 1 ? ' ' : '\n');
}
