#include <algorithm>
#include <iomanip>
#include <iostream>
#include <string>

#include "window_formula.cpp" // @use window_formula

// @read
int main() {
    int r1, c1, r2, c2;
    cin >> r1 >> c1 >> r2 >> c2;
    auto window = window_of(r1, c1, r2, c2);
    // @width
    long long largest = 0;
    for (const auto& line : window)
        for (long long number : line) largest = max(largest, number);
    int width = to_string(largest).size();
    // @print
    for (const auto& line : window)
        for (int c = 0; c <= c2 - c1; c++)
            cout << setw(width) << line[c] << (c < c2 - c1 ? ' ' : '\n');
}
