// boj-1022 | wrong format | -5 0 -5 0 | padding-from-outside-window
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
    int k = max({abs(r1), abs(c1), abs(r2), abs(c2)});
    int width = to_string((2 * k + 1) * (2 * k + 1)).size();
    for (int r = r1; r <= r2; r++) {
        for (int c = c1; c <= c2; c++) cout << setw(width) << value(r, c) << ' ';
        cout << '\n';
    }
}
