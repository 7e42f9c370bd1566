// boj-1022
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
    int width = 0;
    for (int r = r1; r <= r2; r++)
        for (int c = c1; c <= c2; c++) width = max(width, (int)to_string(value(r, c)).size());
    for (int r = r1; r <= r2; r++) {
        for (int c = c1; c <= c2; c++) cout << setw(width) << value(r, c) << ' ';
        cout << '\n';
    }
}
