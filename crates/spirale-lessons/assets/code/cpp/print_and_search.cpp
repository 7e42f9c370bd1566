#include <iostream>

#include "fill_growing.cpp" // @use fill_growing

// @read
int main() {
    int n, target;
    cin >> n >> target;
    auto grid = fill_grid(n);
    // @print
    for (const auto& line : grid)
        for (int col = 0; col < n; col++)
            cout << line[col] << (col < n - 1 ? ' ' : '\n');
    // @search
    for (int row = 0; row < n; row++)
        for (int col = 0; col < n; col++)
            if (grid[row][col] == target)
                cout << row + 1 << ' ' << col + 1 << '\n';
}
