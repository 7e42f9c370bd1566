// boj-1022 | too much memory | * | whole-plane-in-array
#include <bits/stdc++.h>
using namespace std;

int value(int r, int c) {
    int k = max(abs(r), abs(c));
    if (r < c) return (2 * k - 1) * (2 * k - 1) + 2 * k - r - c;
    return 4 * k * k + 2 * k + 1 + r + c;
}

int main() {
    int r1, c1, r2, c2;
    cin >> r1 >> c1 >> r2 >> c2;
    int k = max({abs(r1), abs(c1), abs(r2), abs(c2)}), width = 0;
    vector<vector<int>> plane(2 * k + 1, vector<int>(2 * k + 1));
    for (int r = -k; r <= k; r++)
        for (int c = -k; c <= k; c++) plane[r + k][c + k] = value(r, c);
    for (int r = r1; r <= r2; r++)
        for (int c = c1; c <= c2; c++) width = max(width, (int)to_string(value(r, c)).size());
    for (int r = r1; r <= r2; r++) {
        for (int c = c1; c <= c2; c++) cout << setw(width) << plane[r + k][c + k] << ' ';
        cout << '\n';
    }
}
